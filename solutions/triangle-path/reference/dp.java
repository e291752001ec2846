// Work upwards: the best score from a peg is its points plus the better one below it.
// Time: O(H^2) for H rows. Memory: O(H).

class Solution {
    public int solution(int[][] triangle) {
        // It starts as a row of zeros below the bottom row.
        int[] best = new int[triangle.length + 1];
        for (int row = triangle.length - 1; row >= 0; row--) {
            // From left to right, best[col] and best[col + 1] still belong to the row below.
            for (int col = 0; col <= row; col++) {
                best[col] = triangle[row][col] + Math.max(best[col], best[col + 1]);
            }
        }
        return best[0];
    }
}
