// Binary search for the widest gap that closing at most n stops can ensure.
// Time: O(M log M + M log distance) for M stops.

import java.util.Arrays;

class Solution {
    public int solution(int distance, int[] rocks, int n) {
        Arrays.sort(rocks);
        int low = 1;
        int high = distance;
        while (low < high) {
            // Rounded up, so that low = gap makes progress.
            int gap = low + (high - low + 1) / 2;
            if (closuresNeeded(distance, rocks, gap) <= n) {
                low = gap;
            } else {
                high = gap - 1;
            }
        }
        return low;
    }

    private int closuresNeeded(int distance, int[] stops, int gap) {
        int closed = 0;
        int lastKept = 0;
        for (int stop : stops) {
            if (stop - lastKept < gap) {
                closed++;
            } else {
                lastKept = stop;
            }
        }
        // The terminal cannot close, so the last stop kept closes if it is too near.
        return distance - lastKept < gap ? closed + 1 : closed;
    }
}
