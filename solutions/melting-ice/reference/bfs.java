// Each hour, floods from a corner and counts how many sides of each ice cell the flood touches.
// Time: O(N * M * (N + M)): fewer than N + M hours, O(N * M) each. Memory: O(N * M).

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
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());
        boolean[][] isIce = new boolean[rows][cols];
        int iceLeft = 0;
        for (int row = 0; row < rows; row++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                if (tokens.nextToken().equals("1")) {
                    isIce[row][col] = true;
                    iceLeft++;
                }
            }
        }

        int hours = 0;
        while (iceLeft > 0) {
            int[][] warmSides = countWarmSides(isIce, rows, cols);
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    if (warmSides[row][col] >= 2) {
                        isIce[row][col] = false;
                        iceLeft--;
                    }
                }
            }
            hours++;
        }
        System.out.println(hours);
    }

    /** Only ice cells get a count above 0. */
    private static int[][] countWarmSides(boolean[][] isIce, int rows, int cols) {
        int[][] warmSides = new int[rows][cols];
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        // The rim has no ice, so one corner reaches all the warm water.
        seen[0][0] = true;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) {
                    continue;
                }
                if (isIce[row][col]) {
                    warmSides[row][col]++;
                } else if (!seen[row][col]) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return warmSides;
    }
}
