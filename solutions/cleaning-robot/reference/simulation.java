// Follows the robot's rules literally, one turn or one step at a time.
// It backs up less than N + M cells between two new cells. Time: O(N * M * (N + M)) at most.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    private static final int DULL = 0;
    private static final int WALL = 1;
    private static final int POLISHED = 2;
    // North, east, south, west, as in the input.
    private static final int[] ROW_STEP = {-1, 0, 1, 0};
    private static final int[] COL_STEP = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());
        tokens = new StringTokenizer(reader.readLine());
        int startRow = Integer.parseInt(tokens.nextToken());
        int startCol = Integer.parseInt(tokens.nextToken());
        int facing = Integer.parseInt(tokens.nextToken());
        int[][] hall = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                hall[row][col] = Integer.parseInt(tokens.nextToken());
            }
        }
        System.out.println(polish(hall, startRow, startCol, facing));
    }

    private static int polish(int[][] hall, int row, int col, int facing) {
        int polished = 0;
        while (true) {
            if (hall[row][col] == DULL) {
                hall[row][col] = POLISHED;
                polished++;
            }
            if (hasDullNeighbour(hall, row, col)) {
                // Three right turns make one left turn, and the number never goes negative.
                facing = (facing + 3) % 4;
                if (hall[row + ROW_STEP[facing]][col + COL_STEP[facing]] == DULL) {
                    row += ROW_STEP[facing];
                    col += COL_STEP[facing];
                }
            } else if (hall[row - ROW_STEP[facing]][col - COL_STEP[facing]] == WALL) {
                return polished;
            } else {
                row -= ROW_STEP[facing];
                col -= COL_STEP[facing];
            }
        }
    }

    private static boolean hasDullNeighbour(int[][] hall, int row, int col) {
        for (int direction = 0; direction < 4; direction++) {
            if (hall[row + ROW_STEP[direction]][col + COL_STEP[direction]] == DULL) {
                return true;
            }
        }
        return false;
    }
}
