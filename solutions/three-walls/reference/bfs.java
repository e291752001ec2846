// Tries every three empty cells; for each choice, floods breadth-first from all the leaks.
// Time: O((N * M)^4): fewer than (N * M)^3 / 6 choices, O(N * M) each. Memory: O(N * M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int EMPTY = 0;
    private static final int WALL = 1;
    private static final int LEAK = 2;
    private static final int NEW_WALLS = 3;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private static final List<int[]> empty = new ArrayList<>();
    private static final List<int[]> leaks = new ArrayList<>();
    private static int rows;
    private static int cols;
    private static int[][] basement;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        rows = Integer.parseInt(tokens.nextToken());
        cols = Integer.parseInt(tokens.nextToken());
        basement = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                basement[row][col] = Integer.parseInt(tokens.nextToken());
                if (basement[row][col] == EMPTY) {
                    empty.add(new int[] {row, col});
                } else if (basement[row][col] == LEAK) {
                    leaks.add(new int[] {row, col});
                }
            }
        }
        System.out.println(mostDry(0, NEW_WALLS));
    }

    /** Builds only on the empty cells from index first on, so that each set is tried once. */
    private static int mostDry(int first, int wallsLeft) {
        if (wallsLeft == 0) {
            return countDry();
        }
        int most = 0;
        for (int index = first; index < empty.size(); index++) {
            int[] cell = empty.get(index);
            basement[cell[0]][cell[1]] = WALL;
            most = Math.max(most, mostDry(index + 1, wallsLeft - 1));
            basement[cell[0]][cell[1]] = EMPTY;
        }
        return most;
    }

    private static int countDry() {
        int dry = empty.size() - NEW_WALLS;
        boolean[][] flooded = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>(leaks);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                boolean inside = row >= 0 && row < rows && col >= 0 && col < cols;
                if (inside && basement[row][col] == EMPTY && !flooded[row][col]) {
                    flooded[row][col] = true;
                    dry--;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return dry;
    }
}
