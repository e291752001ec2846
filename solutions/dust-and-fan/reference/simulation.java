// Each second, spreads the dust into a new grid, then shifts it along two lists of cells.
// Time: O(T * R * C). Memory: O(R * C).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    private static final int FAN = -1;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());
        int seconds = Integer.parseInt(tokens.nextToken());
        int[][] dust = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                dust[row][col] = Integer.parseInt(tokens.nextToken());
            }
        }
        int upper = 0;
        while (dust[upper][0] != FAN) {
            upper++;
        }
        List<int[]> upperRoute = route(upper, 0, cols);
        List<int[]> lowerRoute = route(upper + 1, rows - 1, cols);

        for (int second = 0; second < seconds; second++) {
            dust = spread(dust, rows, cols);
            blow(dust, upperRoute);
            blow(dust, lowerRoute);
        }
        int total = 0;
        for (int[] line : dust) {
            for (int amount : line) {
                if (amount != FAN) {
                    total += amount;
                }
            }
        }
        System.out.println(total);
    }

    /** The cells that the air passes, from the fan's outlet to its inlet. */
    private static List<int[]> route(int fanRow, int wallRow, int cols) {
        int step = wallRow > fanRow ? 1 : -1;
        List<int[]> cells = new ArrayList<>();
        for (int col = 1; col < cols - 1; col++) {
            cells.add(new int[] {fanRow, col});
        }
        for (int row = fanRow; row != wallRow; row += step) {
            cells.add(new int[] {row, cols - 1});
        }
        for (int col = cols - 1; col > 0; col--) {
            cells.add(new int[] {wallRow, col});
        }
        for (int row = wallRow; row != fanRow; row -= step) {
            cells.add(new int[] {row, 0});
        }
        return cells;
    }

    private static int[][] spread(int[][] dust, int rows, int cols) {
        // Shares come from the old amounts, as all cells act at once.
        int[][] after = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                after[row][col] += dust[row][col];
                if (dust[row][col] == FAN) {
                    continue;
                }
                int share = dust[row][col] / 5;
                for (int[] step : STEPS) {
                    int r = row + step[0];
                    int c = col + step[1];
                    if (r >= 0 && r < rows && c >= 0 && c < cols && dust[r][c] != FAN) {
                        after[r][c] += share;
                        after[row][col] -= share;
                    }
                }
            }
        }
        return after;
    }

    private static void blow(int[][] dust, List<int[]> route) {
        // Clean air goes in, and what the last cell held is dropped.
        int carried = 0;
        for (int[] cell : route) {
            int held = dust[cell[0]][cell[1]];
            dust[cell[0]][cell[1]] = carried;
            carried = held;
        }
    }
}
