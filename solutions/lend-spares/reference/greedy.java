// Go from left to right; a dark tent borrows from the left first, then from the right.
// Time and memory: O(n).

import java.util.Arrays;

class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        // Places 0 and n + 1 never have a spare, so the ends need no special case.
        int[] batteries = new int[n + 2];
        Arrays.fill(batteries, 1);
        for (int tent : lost) {
            batteries[tent]--;
        }
        for (int tent : reserve) {
            batteries[tent]++;
        }

        int lit = 0;
        for (int tent = 1; tent <= n; tent++) {
            if (batteries[tent] > 0) {
                lit++;
            } else if (batteries[tent - 1] == 2) { // No later tent could use this one.
                batteries[tent - 1]--;
                lit++;
            } else if (batteries[tent + 1] == 2) {
                batteries[tent + 1]--;
                lit++;
            }
        }
        return lit;
    }
}
