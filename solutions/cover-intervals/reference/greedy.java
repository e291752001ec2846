// In order of leaving, take a photo at the last moment of each guest who has none.
// Time: O(n log n). Memory: O(n).

import java.util.Arrays;
import java.util.Comparator;

class Solution {
    public int solution(int[][] routes) {
        Arrays.sort(routes, Comparator.comparingInt(stay -> stay[1]));
        int photos = 0;
        int lastPhoto = Integer.MIN_VALUE; // Earlier than any arrival.
        for (int[] stay : routes) {
            int arrive = stay[0];
            int leave = stay[1];
            if (arrive > lastPhoto) {
                lastPhoto = leave;
                photos++;
            }
        }
        return photos;
    }
}
