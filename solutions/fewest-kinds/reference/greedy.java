// Pile the tiles by colour, and take the largest piles until there are enough.
// Time O(N log N) for N tiles. Memory O(N).

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public int solution(int k, int[] tangerine) {
        Map<Integer, Integer> tilesByColour = new HashMap<>();
        for (int colour : tangerine) {
            tilesByColour.put(colour, tilesByColour.getOrDefault(colour, 0) + 1);
        }
        List<Integer> piles = new ArrayList<>(tilesByColour.values());
        piles.sort(Collections.reverseOrder());

        int colours = 0;
        int tiles = 0;
        // Going past k is fine: part of the last pile stays in the crate.
        while (tiles < k) {
            tiles += piles.get(colours);
            colours++;
        }
        return colours;
    }
}
