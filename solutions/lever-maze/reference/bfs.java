// Two breadth-first searches, each with its own marks: start to lever, then lever to lift.
// Time and memory: O(R * C).

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int UNREACHED = -1;
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] maps) {
        int toLever = distance(maps, 'S', 'L');
        int toLift = distance(maps, 'L', 'E');
        if (toLever == UNREACHED || toLift == UNREACHED) {
            return -1;
        }
        return toLever + toLift;
    }

    // The fewest steps between the cells with these two letters, or UNREACHED.
    private int distance(String[] maps, char source, char target) {
        int rows = maps.length;
        int columns = maps[0].length();
        int[][] steps = new int[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            Arrays.fill(steps[row], UNREACHED);
            int col = maps[row].indexOf(source);
            if (col >= 0) {
                steps[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int stepsHere = steps[cell[0]][cell[1]];
            if (maps[cell[0]].charAt(cell[1]) == target) {
                return stepsHere;
            }
            for (int[] move : MOVES) {
                int row = cell[0] + move[0];
                int col = cell[1] + move[1];
                boolean inside = 0 <= row && row < rows && 0 <= col && col < columns;
                // Only a shelf blocks the way; the lift's cell can be crossed.
                if (inside && maps[row].charAt(col) != 'X' && steps[row][col] == UNREACHED) {
                    steps[row][col] = stepsHere + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return UNREACHED;
    }
}
