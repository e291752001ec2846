// Breadth-first search, a minute at a time: the fire takes its cells first, then June.
// A cell that either has taken is of no more use to the other, since fire that follows June
// into a cell can never overtake her. Time and memory: O(R * C).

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
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int columns = Integer.parseInt(tokens.nextToken());

        char[][] floor = new char[rows][];
        Queue<int[]> fire = new ArrayDeque<>();
        Queue<int[]> june = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            floor[row] = reader.readLine().toCharArray();
            for (int column = 0; column < columns; column++) {
                if (floor[row][column] == 'F') {
                    fire.add(new int[] {row, column});
                } else if (floor[row][column] == 'J') {
                    june.add(new int[] {row, column});
                }
            }
        }

        for (int minute = 1; !june.isEmpty(); minute++) {
            spread(floor, fire, 'F');
            boolean steppedOutside = spread(floor, june, 'J');
            if (steppedOutside) {
                System.out.println(minute);
                return;
            }
        }
        System.out.println("IMPOSSIBLE");
    }

    // Moves the frontier on by one minute, and tells whether some step left the grid.
    private static boolean spread(char[][] floor, Queue<int[]> frontier, char mark) {
        boolean steppedOutside = false;
        for (int waiting = frontier.size(); waiting > 0; waiting--) {
            int[] cell = frontier.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int column = cell[1] + step[1];
                if (row < 0 || row >= floor.length || column < 0 || column >= floor[0].length) {
                    steppedOutside = true;
                } else if (floor[row][column] == '.') {
                    floor[row][column] = mark;
                    frontier.add(new int[] {row, column});
                }
            }
        }
        return steppedOutside;
    }
}
