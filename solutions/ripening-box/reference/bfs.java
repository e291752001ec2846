// BFS night by night, starting from all the ripe cheeses together.
// Time and memory: O(N * M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int FRESH = 0;
    private static final int RIPE = 1;
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(reader.readLine());
        int columns = Integer.parseInt(sizes.nextToken()); // The columns come first.
        int rows = Integer.parseInt(sizes.nextToken());

        int[][] rack = new int[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        int fresh = 0;
        for (int row = 0; row < rows; row++) {
            StringTokenizer slots = new StringTokenizer(reader.readLine());
            for (int col = 0; col < columns; col++) {
                rack[row][col] = Integer.parseInt(slots.nextToken());
                if (rack[row][col] == RIPE) {
                    queue.add(new int[] {row, col});
                } else if (rack[row][col] == FRESH) {
                    fresh++;
                }
            }
        }

        int nights = 0;
        while (fresh > 0 && !queue.isEmpty()) {
            nights++;
            // Only the cheeses that are in the queue now spread the mould tonight.
            int spreading = queue.size();
            for (int i = 0; i < spreading; i++) {
                int[] slot = queue.remove();
                for (int[] side : SIDES) {
                    int row = slot[0] + side[0];
                    int col = slot[1] + side[1];
                    boolean inside = 0 <= row && row < rows && 0 <= col && col < columns;
                    if (inside && rack[row][col] == FRESH) {
                        rack[row][col] = RIPE;
                        fresh--;
                        queue.add(new int[] {row, col});
                    }
                }
            }
        }
        System.out.println(fresh > 0 ? -1 : nights);
    }
}
