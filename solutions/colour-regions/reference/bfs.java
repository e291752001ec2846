// Count regions by BFS, then again with every green tile painted red.
// Time and memory O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        char[][] mosaic = new char[n][];
        char[][] photocopy = new char[n][];
        for (int row = 0; row < n; row++) {
            String line = reader.readLine().trim();
            mosaic[row] = line.toCharArray();
            photocopy[row] = line.replace('G', 'R').toCharArray();
        }
        System.out.println(countRegions(mosaic) + " " + countRegions(photocopy));
    }

    private static int countRegions(char[][] tiles) {
        int n = tiles.length;
        boolean[][] seen = new boolean[n][n];
        int regions = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (!seen[row][col]) {
                    regions++;
                    markRegion(tiles, seen, row, col);
                }
            }
        }
        return regions;
    }

    private static void markRegion(char[][] tiles, boolean[][] seen, int startRow, int startCol) {
        int n = tiles.length;
        char colour = tiles[startRow][startCol];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] tile = queue.poll();
            for (int[] step : STEPS) {
                int row = tile[0] + step[0];
                int col = tile[1] + step[1];
                boolean inside = 0 <= row && row < n && 0 <= col && col < n;
                if (inside && !seen[row][col] && tiles[row][col] == colour) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
    }
}
