// BFS that records the move into each cell, then undoes the moves from G back to S.
// Time and memory: O(R * C).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int[] COL_STEPS = {0, 0, -1, 1};
    private static final String LETTERS = "UDLR";

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());
        char[][] grid = new char[rows][];
        int[] start = null;
        for (int row = 0; row < rows; row++) {
            String line = reader.readLine();
            grid[row] = line.toCharArray();
            if (line.contains("S")) {
                start = new int[] {row, line.indexOf('S')};
            }
        }

        String route = shortestRoute(grid, rows, cols, start);
        if (route == null) {
            System.out.println(-1);
        } else {
            System.out.println(route.length());
            System.out.println(route);
        }
    }

    // Returns null if G cannot be reached.
    private static String shortestRoute(char[][] grid, int rows, int cols, int[] start) {
        boolean[][] seen = new boolean[rows][cols];
        int[][] enteredBy = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[start[0]][start[1]] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            if (grid[cell[0]][cell[1]] == 'G') {
                return routeTo(grid, enteredBy, cell[0], cell[1]);
            }
            for (int direction = 0; direction < 4; direction++) {
                int row = cell[0] + ROW_STEPS[direction];
                int col = cell[1] + COL_STEPS[direction];
                boolean inside = 0 <= row && row < rows && 0 <= col && col < cols;
                if (inside && grid[row][col] != '#' && !seen[row][col]) {
                    seen[row][col] = true;
                    enteredBy[row][col] = direction;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return null;
    }

    private static String routeTo(char[][] grid, int[][] enteredBy, int row, int col) {
        StringBuilder backwards = new StringBuilder();
        while (grid[row][col] != 'S') {
            int direction = enteredBy[row][col];
            backwards.append(LETTERS.charAt(direction));
            row -= ROW_STEPS[direction];
            col -= COL_STEPS[direction];
        }
        return backwards.reverse().toString();
    }
}
