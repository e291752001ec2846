import java.util.*;

class Solution {
    public int solution(String begin, String target, String[] words) {
        Map<String, Integer> steps = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>();
        steps.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.poll();
            if (word == target) return steps.get(word); // HERE
            for (String next : words) {
                int changes = 0;
                for (int i = 0; i < word.length(); i++) if (word.charAt(i) != next.charAt(i)) changes++;
                if (changes == 1 && steps.putIfAbsent(next, steps.get(word) + 1) == null) queue.add(next);
            }
        }
        return 0;
    }
}
