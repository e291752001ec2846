// Tries the four turns of each camera. Every cell counts the cameras that watch it, so that one
// camera can be taken back. Time: O(4^K * N * M) for K cameras. Memory: O(N * M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    private static final int EMPTY = 0;
    private static final int PILLAR = 6;
    // Clockwise, so adding 1 is a quarter turn.
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    private static final int[][] LENSES = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};

    private static final List<int[]> cameras = new ArrayList<>();
    private static int rows;
    private static int cols;
    private static int[][] park;
    private static int[][] watchers;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        rows = Integer.parseInt(tokens.nextToken());
        cols = Integer.parseInt(tokens.nextToken());
        park = new int[rows][cols];
        watchers = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < cols; col++) {
                park[row][col] = Integer.parseInt(tokens.nextToken());
                if (park[row][col] != EMPTY && park[row][col] != PILLAR) {
                    cameras.add(new int[] {row, col});
                }
            }
        }
        System.out.println(fewestBlind(0));
    }

    private static int fewestBlind(int index) {
        if (index == cameras.size()) {
            return countBlind();
        }
        int fewest = Integer.MAX_VALUE;
        for (int turn = 0; turn < 4; turn++) {
            watch(cameras.get(index), turn, 1);
            fewest = Math.min(fewest, fewestBlind(index + 1));
            watch(cameras.get(index), turn, -1);
        }
        return fewest;
    }

    private static void watch(int[] camera, int turn, int change) {
        for (int lens : LENSES[park[camera[0]][camera[1]]]) {
            int[] step = STEPS[(lens + turn) % 4];
            int row = camera[0] + step[0];
            int col = camera[1] + step[1];
            while (row >= 0 && row < rows && col >= 0 && col < cols && park[row][col] != PILLAR) {
                watchers[row][col] += change;
                row += step[0];
                col += step[1];
            }
        }
    }

    private static int countBlind() {
        int blind = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (park[row][col] == EMPTY && watchers[row][col] == 0) {
                    blind++;
                }
            }
        }
        return blind;
    }
}
