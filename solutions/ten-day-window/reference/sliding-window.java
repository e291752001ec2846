// Slide a ten-day window over the menu, keeping a count of each dish inside it.
// Time: O(N * K) for N days and K wanted dishes. Memory: O(N).

import java.util.HashMap;
import java.util.Map;

class Solution {
    private static final int PASS_DAYS = 10;

    public int solution(String[] want, int[] number, String[] discount) {
        Map<String, Integer> served = new HashMap<>();
        int goodStarts = 0;
        for (int day = 0; day < discount.length; day++) {
            served.put(discount[day], served.getOrDefault(discount[day], 0) + 1);
            if (day >= PASS_DAYS) {
                String oldDish = discount[day - PASS_DAYS];
                served.put(oldDish, served.get(oldDish) - 1);
            }
            // The wishes add up to ten, so a window that is not yet full cannot match.
            if (meetsWishes(served, want, number)) {
                goodStarts++;
            }
        }
        return goodStarts;
    }

    private boolean meetsWishes(Map<String, Integer> served, String[] want, int[] number) {
        for (int i = 0; i < want.length; i++) {
            if (served.getOrDefault(want[i], 0) != number[i]) {
                return false;
            }
        }
        return true;
    }
}
