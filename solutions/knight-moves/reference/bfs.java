// BFS from the robot, with a fresh queue and a fresh table of hops for each mat.
// Time and memory: O(L^2) for each mat.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int UNREACHED = -1;
    private static final int[][] HOPS = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int mats = Integer.parseInt(reader.readLine().trim());
        for (int mat = 0; mat < mats; mat++) {
            int side = Integer.parseInt(reader.readLine().trim());
            int[] robot = readCell(reader);
            int[] charger = readCell(reader);
            System.out.println(fewestHops(side, robot, charger));
        }
    }

    private static int[] readCell(BufferedReader reader) throws IOException {
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int row = Integer.parseInt(tokens.nextToken());
        int col = Integer.parseInt(tokens.nextToken());
        return new int[] {row, col};
    }

    private static int fewestHops(int side, int[] robot, int[] charger) {
        int[][] hops = new int[side][side];
        for (int[] line : hops) {
            Arrays.fill(line, UNREACHED);
        }
        hops[robot[0]][robot[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(robot);
        // Every cell can be reached, so the queue does not run dry first.
        while (hops[charger[0]][charger[1]] == UNREACHED) {
            int[] cell = queue.remove();
            for (int[] hop : HOPS) {
                int row = cell[0] + hop[0];
                int col = cell[1] + hop[1];
                boolean inside = 0 <= row && row < side && 0 <= col && col < side;
                if (inside && hops[row][col] == UNREACHED) {
                    hops[row][col] = hops[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return hops[charger[0]][charger[1]];
    }
}
