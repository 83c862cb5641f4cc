import beside.Used;

class Solution {
    public int[] solution(int n, String[] words) {
        Used used = new Used();
        for (int i = 0; i < words.length; i++) {
            if (!used.add(words[i]) || i > 0 && !words[i - 1].endsWith(words[i].substring(0, 1))) {
                return new int[] {i % n + 1, i / n + 1};
            }
        }
        return new int[2];
    }
}
