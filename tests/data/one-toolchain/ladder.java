import java.util.*;

class Solution {
    public int solution(String begin, String target, String[] words) {
        Map<String, Integer> turns = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        turns.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.poll();
            for (String other : words) {
                int differences = 0;
                for (int at = 0; at < word.length(); at++) {
                    if (word.charAt(at) != other.charAt(at)) differences++;
                }
                if (!turns.containsKey(other) && differences == 1) {
                    turns.put(other, turns.get(word) - 1); // slip
                    queue.add(other);
                }
            }
        }
        return turns.getOrDefault(target, 0);
    }
}
