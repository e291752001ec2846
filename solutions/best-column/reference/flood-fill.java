// Flood-fill each bunch once, and add its size to every column that it occupies.
// Time and memory: O(n * m).

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] land) {
        int[] totals = new int[land[0].length];
        for (int row = 0; row < land.length; row++) {
            for (int column = 0; column < totals.length; column++) {
                if (land[row][column] == 1) {
                    burst(land, row, column, totals);
                }
            }
        }
        int best = 0;
        for (int total : totals) {
            best = Math.max(best, total);
        }
        return best;
    }

    // Removes one bunch from the wall, and adds its size to the totals of its columns.
    private void burst(int[][] land, int startRow, int startColumn, int[] totals) {
        int size = 0;
        int left = startColumn;
        int right = startColumn;
        Queue<int[]> queue = new ArrayDeque<>();
        land[startRow][startColumn] = 0;
        queue.add(new int[] {startRow, startColumn});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            size++;
            left = Math.min(left, cell[1]);
            right = Math.max(right, cell[1]);
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int column = cell[1] + step[1];
                boolean inside = 0 <= row && row < land.length
                        && 0 <= column && column < totals.length;
                if (inside && land[row][column] == 1) {
                    land[row][column] = 0;
                    queue.add(new int[] {row, column});
                }
            }
        }
        // A bunch is connected, so it skips no column between its two ends.
        for (int column = left; column <= right; column++) {
            totals[column] += size;
        }
    }
}
