// Plays second by second. A queue holds the body from tail to head, and a grid finds collisions.
// Time: O(N^2 + N * L), since no straight run is longer than N. Memory: O(N^2 + L).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    // Clockwise, from right.
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(reader.readLine().trim());
        boolean[][] hasLeaf = new boolean[side + 1][side + 1];
        int leaves = Integer.parseInt(reader.readLine().trim());
        for (int leaf = 0; leaf < leaves; leaf++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            int row = Integer.parseInt(tokens.nextToken());
            int col = Integer.parseInt(tokens.nextToken());
            hasLeaf[row][col] = true;
        }
        Map<Integer, Integer> rightTurnsAfter = new HashMap<>();
        int turns = Integer.parseInt(reader.readLine().trim());
        for (int turn = 0; turn < turns; turn++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            int second = Integer.parseInt(tokens.nextToken());
            // Three right turns make one left turn.
            rightTurnsAfter.put(second, tokens.nextToken().equals("D") ? 1 : 3);
        }
        System.out.println(play(side, hasLeaf, rightTurnsAfter));
    }

    private static int play(int side, boolean[][] hasLeaf, Map<Integer, Integer> rightTurnsAfter) {
        int row = 1;
        int col = 1;
        int facing = 0;
        boolean[][] covered = new boolean[side + 1][side + 1];
        Queue<int[]> body = new ArrayDeque<>();
        covered[row][col] = true;
        body.add(new int[] {row, col});
        for (int second = 1; ; second++) {
            row += STEPS[facing][0];
            col += STEPS[facing][1];
            // The tail has not moved yet, so its cell counts as covered.
            if (row < 1 || row > side || col < 1 || col > side || covered[row][col]) {
                return second;
            }
            covered[row][col] = true;
            body.add(new int[] {row, col});
            if (hasLeaf[row][col]) {
                hasLeaf[row][col] = false;
            } else {
                int[] tail = body.remove();
                covered[tail[0]][tail[1]] = false;
            }
            facing = (facing + rightTurnsAfter.getOrDefault(second, 0)) % 4;
        }
    }
}
