// Tries all series of five pushes. Only the push to the left is written; the tray is turned
// instead. Time: O(4^5 * N^2). Memory: O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    private static final int PUSHES = 5;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(reader.readLine().trim());
        int[][] tray = new int[side][side];
        for (int row = 0; row < side; row++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < side; col++) {
                tray[row][col] = Integer.parseInt(tokens.nextToken());
            }
        }
        System.out.println(heaviest(tray, PUSHES));
    }

    private static int heaviest(int[][] tray, int pushesLeft) {
        int best = 0;
        if (pushesLeft == 0) {
            for (int[] line : tray) {
                for (int tile : line) {
                    best = Math.max(best, tile);
                }
            }
            return best;
        }
        for (int turn = 0; turn < 4; turn++) {
            best = Math.max(best, heaviest(pushLeft(tray), pushesLeft - 1));
            tray = quarterTurn(tray);
        }
        return best;
    }

    /** Returns a new tray, so the old one is still there for the other directions. */
    private static int[][] pushLeft(int[][] tray) {
        int side = tray.length;
        int[][] pushed = new int[side][side];
        for (int row = 0; row < side; row++) {
            int count = 0;
            boolean lastCanFuse = false;
            for (int tile : tray[row]) {
                if (tile == 0) {
                    continue;
                }
                if (lastCanFuse && pushed[row][count - 1] == tile) {
                    pushed[row][count - 1] *= 2;
                    lastCanFuse = false;
                } else {
                    pushed[row][count] = tile;
                    count++;
                    lastCanFuse = true;
                }
            }
        }
        return pushed;
    }

    private static int[][] quarterTurn(int[][] tray) {
        int side = tray.length;
        int[][] turned = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                turned[col][side - 1 - row] = tray[row][col];
            }
        }
        return turned;
    }
}
