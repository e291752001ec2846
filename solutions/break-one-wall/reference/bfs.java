// Breadth-first search over (cell, walls blasted), so that each cell is queued at most twice:
// once with the charge and once without it. Time and memory: O(N * M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private static class State {
        final int row;
        final int col;
        final int blasted;
        final int length;

        State(int row, int col, int blasted, int length) {
            this.row = row;
            this.col = col;
            this.blasted = blasted;
            this.length = length;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(sizes.nextToken());
        int cols = Integer.parseInt(sizes.nextToken());
        char[][] mine = new char[rows][];
        for (int row = 0; row < rows; row++) {
            mine[row] = reader.readLine().toCharArray();
        }
        System.out.println(shortest(mine, rows, cols));
    }

    private static int shortest(char[][] mine, int rows, int cols) {
        // The short dimension goes first; last, it would make a million tiny arrays.
        boolean[][][] seen = new boolean[2][rows][cols];
        Queue<State> queue = new ArrayDeque<>();
        seen[0][0][0] = true;
        queue.add(new State(0, 0, 0, 1));
        while (!queue.isEmpty()) {
            State here = queue.remove();
            if (here.row == rows - 1 && here.col == cols - 1) {
                return here.length;
            }
            for (int[] direction : DIRECTIONS) {
                int row = here.row + direction[0];
                int col = here.col + direction[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) {
                    continue;
                }
                int blasted = here.blasted + (mine[row][col] == '1' ? 1 : 0);
                if (blasted <= 1 && !seen[blasted][row][col]) {
                    seen[blasted][row][col] = true;
                    queue.add(new State(row, col, blasted, here.length + 1));
                }
            }
        }
        return -1;
    }
}
