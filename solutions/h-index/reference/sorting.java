// Sort the songs, and try each score h from the largest down: it holds if the h-th most
// covered song has at least h covers. Time: O(N log N).

import java.util.Arrays;

class Solution {
    public int solution(int[] citations) {
        Arrays.sort(citations);
        int songs = citations.length;
        for (int h = songs; h >= 1; h--) {
            // The order is ascending, so the h-th most covered song is h-th from the end.
            if (citations[songs - h] >= h) {
                return h;
            }
        }
        return 0;
    }
}
