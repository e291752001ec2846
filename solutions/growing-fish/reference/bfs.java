// Before each meal, finds all distances breadth-first, then picks the nearest prey in reading
// order. Time: O(N^4): fewer than N^2 meals, O(N^2) each. Memory: O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int EMPTY = 0;
    private static final int PIKE = 9;
    private static final int UNREACHED = Integer.MAX_VALUE;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(reader.readLine().trim());
        int[][] lake = new int[side][side];
        int[] pike = null;
        for (int row = 0; row < side; row++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < side; col++) {
                lake[row][col] = Integer.parseInt(tokens.nextToken());
                if (lake[row][col] == PIKE) {
                    pike = new int[] {row, col};
                    lake[row][col] = EMPTY; // The 9 marks a place; it is not a fish of size 9.
                }
            }
        }

        int size = 2;
        int eaten = 0;
        int seconds = 0;
        while (true) {
            int[][] distance = distances(lake, pike, size);
            pike = nearestPrey(lake, distance, size);
            if (pike == null) {
                break;
            }
            seconds += distance[pike[0]][pike[1]];
            lake[pike[0]][pike[1]] = EMPTY;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(seconds);
    }

    private static int[][] distances(int[][] lake, int[] start, int size) {
        int side = lake.length;
        int[][] distance = new int[side][side];
        for (int[] line : distance) {
            Arrays.fill(line, UNREACHED);
        }
        distance[start[0]][start[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                boolean inside = row >= 0 && row < side && col >= 0 && col < side;
                if (inside && lake[row][col] <= size && distance[row][col] == UNREACHED) {
                    distance[row][col] = distance[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return distance;
    }

    /** Returns null if no prey can be reached. */
    private static int[] nearestPrey(int[][] lake, int[][] distance, int size) {
        int[] nearest = null;
        int least = UNREACHED;
        for (int row = 0; row < lake.length; row++) {
            for (int col = 0; col < lake.length; col++) {
                boolean isPrey = lake[row][col] != EMPTY && lake[row][col] < size;
                // A strict < keeps the first of equals, which is the topmost, then leftmost.
                if (isPrey && distance[row][col] < least) {
                    least = distance[row][col];
                    nearest = new int[] {row, col};
                }
            }
        }
        return nearest;
    }
}
