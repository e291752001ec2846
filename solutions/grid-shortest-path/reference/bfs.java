// BFS from S with a table of distances, which also serves as the visited marks.
// Time and memory: O(R * C).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int[] COL_STEPS = {0, 0, -1, 1};
    private static final int UNSEEN = -1;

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
        System.out.println(fewestMoves(grid, rows, cols, start));
    }

    private static int fewestMoves(char[][] grid, int rows, int cols, int[] start) {
        int[][] distance = new int[rows][cols];
        for (int[] line : distance) {
            Arrays.fill(line, UNSEEN);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        distance[start[0]][start[1]] = 0;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int moves = distance[cell[0]][cell[1]];
            if (grid[cell[0]][cell[1]] == 'G') {
                return moves;
            }
            for (int direction = 0; direction < 4; direction++) {
                int row = cell[0] + ROW_STEPS[direction];
                int col = cell[1] + COL_STEPS[direction];
                boolean inside = 0 <= row && row < rows && 0 <= col && col < cols;
                if (inside && grid[row][col] != '#' && distance[row][col] == UNSEEN) {
                    // Mark on the way in, so that no cell is queued twice.
                    distance[row][col] = moves + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return -1;
    }
}
