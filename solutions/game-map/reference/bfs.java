// BFS with a table of what it costs to reach each tile, where 0 means not reached yet.
// Time and memory: O(n * m).

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int[] COL_STEPS = {0, 0, -1, 1};

    public int solution(int[][] maps) {
        int rows = maps.length;
        int cols = maps[0].length;
        int[][] coins = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        coins[0][0] = 1; // The first tile costs a coin too.
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] tile = queue.poll();
            int paid = coins[tile[0]][tile[1]];
            if (tile[0] == rows - 1 && tile[1] == cols - 1) {
                return paid;
            }
            for (int direction = 0; direction < 4; direction++) {
                int row = tile[0] + ROW_STEPS[direction];
                int col = tile[1] + COL_STEPS[direction];
                boolean inside = 0 <= row && row < rows && 0 <= col && col < cols;
                if (inside && maps[row][col] == 1 && coins[row][col] == 0) {
                    // Mark on the way in, so that no tile is queued twice.
                    coins[row][col] = paid + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return -1;
    }
}
