// BFS from the entrance, noting for each cell how many lanterns it takes to get there.
// Time and memory: O(N * M).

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
        StringTokenizer sizes = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(sizes.nextToken());
        int columns = Integer.parseInt(sizes.nextToken());
        String[] maze = new String[rows];
        for (int row = 0; row < rows; row++) {
            maze[row] = reader.readLine();
        }

        // The entrance takes a lantern too, so 0 is free to mean "not reached yet".
        int[][] lanterns = new int[rows][columns];
        lanterns[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                boolean inside = 0 <= row && row < rows && 0 <= col && col < columns;
                if (inside && maze[row].charAt(col) == '1' && lanterns[row][col] == 0) {
                    lanterns[row][col] = lanterns[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        System.out.println(lanterns[rows - 1][columns - 1]);
    }
}
