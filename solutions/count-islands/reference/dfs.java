// DFS with a stack of its own: each land cell not yet visited starts a new island.
// Time and memory O(w * h) for each chart.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            StringTokenizer header = new StringTokenizer(reader.readLine());
            int width = Integer.parseInt(header.nextToken());
            int height = Integer.parseInt(header.nextToken());
            if (width == 0 && height == 0) {
                return;
            }
            // A rim of water around the chart makes a bounds test needless.
            boolean[][] land = new boolean[height + 2][width + 2];
            for (int row = 1; row <= height; row++) {
                StringTokenizer cells = new StringTokenizer(reader.readLine());
                for (int col = 1; col <= width; col++) {
                    land[row][col] = cells.nextToken().equals("1");
                }
            }
            System.out.println(countIslands(land));
        }
    }

    private static int countIslands(boolean[][] land) {
        int islands = 0;
        for (int row = 0; row < land.length; row++) {
            for (int col = 0; col < land[row].length; col++) {
                if (land[row][col]) {
                    islands++;
                    erase(land, row, col);
                }
            }
        }
        return islands;
    }

    // Turns a whole island into water, so that it is not counted again.
    private static void erase(boolean[][] land, int startRow, int startCol) {
        Deque<int[]> stack = new ArrayDeque<>();
        land[startRow][startCol] = false;
        stack.push(new int[] {startRow, startCol});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int row = cell[0] - 1; row <= cell[0] + 1; row++) {
                for (int col = cell[1] - 1; col <= cell[1] + 1; col++) {
                    if (land[row][col]) {
                        land[row][col] = false;
                        stack.push(new int[] {row, col});
                    }
                }
            }
        }
    }
}
