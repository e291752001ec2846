// Double every coordinate, and search breadth-first over the points of the bank. After
// doubling, two neighbouring points of the bank are always joined by it.
// Time: O(R * C^2) at most, for R pits and coordinates up to C. Memory: O(C^2).

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    // The doubled coordinates run from 2 to 100, and the search looks one step beyond them.
    private static final int SIDE = 102;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        boolean[][] seen = new boolean[SIDE][SIDE];
        int[][] halfSteps = new int[SIDE][SIDE];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[2 * characterX][2 * characterY] = true;
        queue.add(new int[] {2 * characterX, 2 * characterY});
        while (!queue.isEmpty()) {
            int[] point = queue.remove();
            for (int[] step : STEPS) {
                int x = point[0] + step[0];
                int y = point[1] + step[1];
                if (!seen[x][y] && isOnBank(rectangle, x, y)) {
                    seen[x][y] = true;
                    halfSteps[x][y] = halfSteps[point[0]][point[1]] + 1;
                    queue.add(new int[] {x, y});
                }
            }
        }
        return halfSteps[2 * itemX][2 * itemY] / 2;
    }

    // x and y are doubled coordinates.
    private boolean isOnBank(int[][] pits, int x, int y) {
        boolean onSomeSide = false;
        for (int[] pit : pits) {
            int left = 2 * pit[0];
            int bottom = 2 * pit[1];
            int right = 2 * pit[2];
            int top = 2 * pit[3];
            if (left < x && x < right && bottom < y && y < top) {
                return false;
            }
            if (left <= x && x <= right && bottom <= y && y <= top) {
                onSomeSide = true;
            }
        }
        return onSomeSide;
    }
}
