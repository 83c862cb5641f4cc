package 프로그래머스.레벨2;

import java.util.*;

public class 영어끝말잇기 {
    static Set<String> used = new HashSet<>();

    public static void main(String[] args) {
        System.out.println(Arrays.toString(solution(2, new String[] {"ab", "cd"})));
    }

    private static int[] solution(int n, String[] words) {
        for (int i = 0; i < words.length; i++) {
            if (!used.add(words[i]) || i > 0 && !words[i - 1].endsWith(words[i].substring(0, 1))) {
                return new int[] {i % n + 1, i / n + 1};
            }
        }
        return new int[2];
    }
}
