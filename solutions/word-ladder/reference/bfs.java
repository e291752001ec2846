// Breadth-first search in which a node is a word and an edge joins words that differ in one
// place. Time: O(N^2 * L) for N words of length L. Memory: O(N).

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

class Solution {
    public int solution(String begin, String target, String[] words) {
        // A word is put here when it is first reached, which also marks it as seen.
        Map<String, Integer> turns = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        turns.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.remove();
            for (String next : words) {
                if (!turns.containsKey(next) && oneTurnApart(word, next)) {
                    turns.put(next, turns.get(word) + 1);
                    queue.add(next);
                }
            }
        }
        return turns.getOrDefault(target, 0);
    }

    private boolean oneTurnApart(String first, String second) {
        int differences = 0;
        for (int dial = 0; dial < first.length(); dial++) {
            if (first.charAt(dial) != second.charAt(dial)) {
                differences++;
            }
        }
        return differences == 1;
    }
}
