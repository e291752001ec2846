// Belt 1 is a window on the ring of all parcels; always move from the heavier belt.
// Time and memory: O(N) for belts of N parcels.

class Solution {
    public int solution(int[] queue1, int[] queue2) {
        int n = queue1.length;
        int[] ring = new int[2 * n];
        // A belt can weigh far more than an int holds.
        long weight1 = 0;
        long weight2 = 0;
        for (int i = 0; i < n; i++) {
            ring[i] = queue1[i];
            ring[n + i] = queue2[i];
            weight1 += queue1[i];
            weight2 += queue2[i];
        }

        int front1 = 0;
        int front2 = n;
        // If the belts can be balanced at all, fewer than 3 * N moves are enough.
        for (int moves = 0; moves < 3 * n; moves++) {
            if (weight1 == weight2) {
                return moves;
            }
            if (weight1 > weight2) {
                weight1 -= ring[front1];
                weight2 += ring[front1];
                front1 = (front1 + 1) % ring.length;
            } else {
                weight2 -= ring[front2];
                weight1 += ring[front2];
                front2 = (front2 + 1) % ring.length;
            }
        }
        return -1;
    }
}
