// Play the game: click every closed zero first, then whatever is still closed. Zeros spread by DFS
// on a stack, since recursion could go 250,000 calls deep. Time and memory: O(R * C).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] AROUND = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());

        // A frame of cells that never need opening saves all the bounds tests.
        boolean[][] toOpen = new boolean[rows + 2][cols + 2];
        boolean[][] nearMine = new boolean[rows + 2][cols + 2];
        for (int row = 1; row <= rows; row++) {
            String line = reader.readLine();
            for (int col = 1; col <= cols; col++) {
                if (line.charAt(col - 1) == '.') {
                    toOpen[row][col] = true;
                } else {
                    for (int[] step : AROUND) {
                        nearMine[row + step[0]][col + step[1]] = true;
                    }
                }
            }
        }

        int clicks = 0;
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                if (toOpen[row][col] && !nearMine[row][col]) {
                    clicks++;
                    openFromZero(toOpen, nearMine, row, col);
                }
            }
        }
        // No zero touches the cells that are left, so each needs its own click.
        for (boolean[] line : toOpen) {
            for (boolean stillClosed : line) {
                if (stillClosed) {
                    clicks++;
                }
            }
        }
        System.out.println(clicks);
    }

    private static void openFromZero(
            boolean[][] toOpen, boolean[][] nearMine, int startRow, int startCol) {
        Deque<int[]> zeros = new ArrayDeque<>();
        toOpen[startRow][startCol] = false;
        zeros.push(new int[] {startRow, startCol});
        while (!zeros.isEmpty()) {
            int[] cell = zeros.pop();
            for (int[] step : AROUND) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (toOpen[row][col]) {
                    toOpen[row][col] = false;
                    if (!nearMine[row][col]) {
                        zeros.push(new int[] {row, col});
                    }
                }
            }
        }
    }
}
