// Check each word against the one before it and the set of words called so far.
// Time and memory O(W * L) for W words of up to L letters.

import java.util.HashSet;
import java.util.Set;

class Solution {
    public int[] solution(int n, String[] words) {
        Set<String> called = new HashSet<>();
        called.add(words[0]);
        for (int index = 1; index < words.length; index++) {
            String word = words[index];
            String previous = words[index - 1];
            boolean follows = word.charAt(0) == previous.charAt(previous.length() - 1);
            if (!follows || called.contains(word)) {
                // The index counts from 0, but guards and turns count from 1.
                return new int[] {index % n + 1, index / n + 1};
            }
            called.add(word);
        }
        return new int[] {0, 0};
    }
}
