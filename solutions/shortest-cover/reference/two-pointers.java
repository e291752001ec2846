// Grow a window to the right, and drop trees on its left while they are duplicates.
// Time: O(N) for N trees, as each enters and leaves once. Memory: O(K) for K species.

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;

class Solution {
    public int[] solution(String[] gems) {
        int speciesCount = new HashSet<>(Arrays.asList(gems)).size();
        Map<String, Integer> inWindow = new HashMap<>();
        int bestLeft = 0;
        int bestRight = gems.length - 1;
        int left = 0;
        for (int right = 0; right < gems.length; right++) {
            inWindow.put(gems[right], inWindow.getOrDefault(gems[right], 0) + 1);
            // The last tree of a species is never dropped, so no count falls to 0.
            while (inWindow.get(gems[left]) > 1) {
                inWindow.put(gems[left], inWindow.get(gems[left]) - 1);
                left++;
            }
            // Only a shorter stretch replaces the best, so the earliest wins a tie.
            if (inWindow.size() == speciesCount && right - left < bestRight - bestLeft) {
                bestLeft = left;
                bestRight = right;
            }
        }
        return new int[] {bestLeft + 1, bestRight + 1};
    }
}
