// Binary search for the fewest minutes in which the desks can serve n visitors.
// Time: O(M log(n * T)) for M desks, the fastest taking T minutes. Memory: O(1).

import java.util.Arrays;

class Solution {
    public long solution(int n, int[] times) {
        // The fastest desk alone could serve everyone. Within that time no desk serves more
        // than n, so the sum in served cannot overflow.
        long fastest = Arrays.stream(times).min().getAsInt();
        long low = 1;
        long high = fastest * n;
        while (low < high) {
            long minutes = (low + high) / 2;
            if (served(times, minutes) >= n) {
                high = minutes;
            } else {
                low = minutes + 1;
            }
        }
        return low;
    }

    private long served(int[] times, long minutes) {
        long visitors = 0;
        for (int time : times) {
            visitors += minutes / time;
        }
        return visitors;
    }
}
