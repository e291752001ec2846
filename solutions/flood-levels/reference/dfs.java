// Count the islets by DFS at every level from 0 up. The stack is explicit, because an islet can
// be 10,000 pillars long. Time: O(H * N^2) for a greatest height H. Memory: O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int[] COL_STEPS = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        int[][] heights = new int[n][n];
        int tallest = 0;
        for (int row = 0; row < n; row++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < n; col++) {
                heights[row][col] = Integer.parseInt(tokens.nextToken());
                tallest = Math.max(tallest, heights[row][col]);
            }
        }

        int most = 0;
        // Level 0 matters: if all the pillars have height 1, no other level has an islet.
        for (int level = 0; level < tallest; level++) {
            most = Math.max(most, countIslets(heights, level));
        }
        System.out.println(most);
    }

    private static int countIslets(int[][] heights, int level) {
        int n = heights.length;
        boolean[][] seen = new boolean[n][n];
        int islets = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (heights[row][col] > level && !seen[row][col]) {
                    islets++;
                    markIslet(heights, level, seen, row, col);
                }
            }
        }
        return islets;
    }

    private static void markIslet(
            int[][] heights, int level, boolean[][] seen, int startRow, int startCol) {
        int n = heights.length;
        Deque<int[]> stack = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        stack.push(new int[] {startRow, startCol});
        while (!stack.isEmpty()) {
            int[] pillar = stack.pop();
            for (int direction = 0; direction < 4; direction++) {
                int row = pillar[0] + ROW_STEPS[direction];
                int col = pillar[1] + COL_STEPS[direction];
                boolean inside = 0 <= row && row < n && 0 <= col && col < n;
                if (inside && heights[row][col] > level && !seen[row][col]) {
                    seen[row][col] = true;
                    stack.push(new int[] {row, col});
                }
            }
        }
    }
}
