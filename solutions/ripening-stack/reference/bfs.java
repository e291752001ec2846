// BFS night by night, starting from all the fermented blocks together.
// Time and memory: O(M * N * H).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int FRESH = 0;
    private static final int FERMENTED = 1;
    private static final int[][] STEPS = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int columns = Integer.parseInt(tokens.nextToken());
        int rows = Integer.parseInt(tokens.nextToken());
        int layers = Integer.parseInt(tokens.nextToken());

        int[][][] frame = new int[layers][rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        int freshLeft = 0;
        for (int layer = 0; layer < layers; layer++) {
            for (int row = 0; row < rows; row++) {
                tokens = new StringTokenizer(reader.readLine());
                for (int column = 0; column < columns; column++) {
                    int block = Integer.parseInt(tokens.nextToken());
                    frame[layer][row][column] = block;
                    if (block == FERMENTED) {
                        queue.add(new int[] {layer, row, column});
                    } else if (block == FRESH) {
                        freshLeft++;
                    }
                }
            }
        }

        int nights = 0;
        while (freshLeft > 0 && !queue.isEmpty()) {
            nights++;
            // Blocks that ferment tonight join the queue behind these, and spread tomorrow.
            for (int spreading = queue.size(); spreading > 0; spreading--) {
                int[] slot = queue.remove();
                for (int[] step : STEPS) {
                    int layer = slot[0] + step[0];
                    int row = slot[1] + step[1];
                    int column = slot[2] + step[2];
                    boolean inside = 0 <= layer && layer < layers
                            && 0 <= row && row < rows
                            && 0 <= column && column < columns;
                    if (inside && frame[layer][row][column] == FRESH) {
                        frame[layer][row][column] = FERMENTED;
                        freshLeft--;
                        queue.add(new int[] {layer, row, column});
                    }
                }
            }
        }
        System.out.println(freshLeft == 0 ? nights : -1);
    }
}
