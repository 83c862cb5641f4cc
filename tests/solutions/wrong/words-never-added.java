// The set holds the first word and no other.
// slip: only-first-compared
import java.util.*;

class Solution {
    public int[] solution(int n, String[] words) {
        Set<String> used = new HashSet<>(List.of(words[0]));
        for (int i = 1; i < words.length; i++) {
            if (used.contains(words[i]) || !words[i - 1].endsWith(words[i].substring(0, 1))) {
                return new int[] {i % n + 1, i / n + 1};
            }
        }
        return new int[] {0, 0};
    }
}
