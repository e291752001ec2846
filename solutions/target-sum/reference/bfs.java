// The tree of choices a level at a time. Equal differences are merged, keeping their count.
// Time: O(N * S) and memory: O(S), where S is the sum of the N weights.

import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(int[] numbers, int target) {
        // For each difference between the pans, the number of ways to reach it so far.
        Map<Integer, Integer> level = new HashMap<>();
        level.put(0, 1);
        for (int weight : numbers) {
            Map<Integer, Integer> following = new HashMap<>();
            for (Map.Entry<Integer, Integer> entry : level.entrySet()) {
                int difference = entry.getKey();
                int ways = entry.getValue();
                following.merge(difference + weight, ways, Integer::sum);
                following.merge(difference - weight, ways, Integer::sum);
            }
            level = following;
        }
        return level.getOrDefault(target, 0);
    }
}
