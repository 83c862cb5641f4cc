import java.io.*;
import java.util.regex.*;

public class Main {
    class Solution {
        int[] scores = new int[4];
        int count = 0;

        public int solution(String dartResult) throws IOException {
            Matcher dart = Pattern.compile("(\\d+)([SDT])([*#]?)").matcher(dartResult);
            while (dart.find()) {
                scores[++count] = (int) Math.pow(Integer.parseInt(dart.group(1)), " SDT".indexOf(dart.group(2)));
                if (dart.group(3).equals("*")) {
                    scores[count] *= 2;
                    scores[count - 1] *= 2;
                } else if (dart.group(3).equals("#")) {
                    scores[count] *= -1;
                }
            }
            try (Writer out = new OutputStreamWriter(System.out)) {
                out.write("다트 " + count);
            }
            return scores[1] + scores[2] + scores[3];
        }
    }
}
