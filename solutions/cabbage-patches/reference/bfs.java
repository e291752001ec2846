// Each cabbage still uncovered starts a new cover, which BFS spreads over its whole group.
// Time and memory O(M * N) for each field.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int fields = Integer.parseInt(reader.readLine().trim());
        for (int field = 0; field < fields; field++) {
            StringTokenizer header = new StringTokenizer(reader.readLine());
            int width = Integer.parseInt(header.nextToken());
            int height = Integer.parseInt(header.nextToken());
            int cabbages = Integer.parseInt(header.nextToken());
            boolean[][] uncovered = new boolean[height][width];
            for (int cabbage = 0; cabbage < cabbages; cabbage++) {
                // The column comes first.
                StringTokenizer position = new StringTokenizer(reader.readLine());
                int col = Integer.parseInt(position.nextToken());
                int row = Integer.parseInt(position.nextToken());
                uncovered[row][col] = true;
            }
            System.out.println(countCovers(uncovered));
        }
    }

    private static int countCovers(boolean[][] uncovered) {
        int covers = 0;
        for (int row = 0; row < uncovered.length; row++) {
            for (int col = 0; col < uncovered[row].length; col++) {
                if (uncovered[row][col]) {
                    covers++;
                    cover(uncovered, row, col);
                }
            }
        }
        return covers;
    }

    private static void cover(boolean[][] uncovered, int startRow, int startCol) {
        int height = uncovered.length;
        int width = uncovered[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        uncovered[startRow][startCol] = false;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (0 <= row && row < height && 0 <= col && col < width && uncovered[row][col]) {
                    // Marking it now keeps it from being queued twice.
                    uncovered[row][col] = false;
                    queue.add(new int[] {row, col});
                }
            }
        }
    }
}
