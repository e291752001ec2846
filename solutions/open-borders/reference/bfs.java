// Each day, finds the groups of joined pens breadth-first and levels each one.
// Time: O(D * N^2) for D days. Memory: O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private static int side;
    private static int low;
    private static int high;
    private static int[][] sheep;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        side = Integer.parseInt(tokens.nextToken());
        low = Integer.parseInt(tokens.nextToken());
        high = Integer.parseInt(tokens.nextToken());
        sheep = new int[side][side];
        for (int row = 0; row < side; row++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < side; col++) {
                sheep[row][col] = Integer.parseInt(tokens.nextToken());
            }
        }

        int days = 0;
        while (runDay()) {
            days++;
        }
        System.out.println(days);
    }

    /** Tells whether any gate opened. */
    private static boolean runDay() {
        boolean opened = false;
        boolean[][] seen = new boolean[side][side];
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (seen[row][col]) {
                    continue;
                }
                List<int[]> group = findGroup(row, col, seen);
                if (group.size() > 1) {
                    opened = true;
                    // Safe now: these pens are seen, so no later search compares with them.
                    level(group);
                }
            }
        }
        return opened;
    }

    private static List<int[]> findGroup(int startRow, int startCol, boolean[][] seen) {
        List<int[]> group = new ArrayList<>();
        seen[startRow][startCol] = true;
        group.add(new int[] {startRow, startCol});
        // The list is also the queue: the loop reaches what is added on the way.
        for (int index = 0; index < group.size(); index++) {
            int[] pen = group.get(index);
            for (int[] step : STEPS) {
                int row = pen[0] + step[0];
                int col = pen[1] + step[1];
                if (row < 0 || row >= side || col < 0 || col >= side || seen[row][col]) {
                    continue;
                }
                int gap = Math.abs(sheep[row][col] - sheep[pen[0]][pen[1]]);
                if (low <= gap && gap <= high) {
                    seen[row][col] = true;
                    group.add(new int[] {row, col});
                }
            }
        }
        return group;
    }

    private static void level(List<int[]> group) {
        int total = 0;
        for (int[] pen : group) {
            total += sheep[pen[0]][pen[1]];
        }
        for (int[] pen : group) {
            sheep[pen[0]][pen[1]] = total / group.size();
        }
    }
}
