// Breadth-first search over pairs of positions. In a tilt, the marble that is ahead rolls first.
// Time: O((N * M)^2 * (N + M)). Memory: O((N * M)^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int MOST_TILTS = 10;
    private static final int DROPPED = -1;

    private static class State {
        final int red;
        final int blue;
        final int tilts;

        State(int red, int blue, int tilts) {
            this.red = red;
            this.blue = blue;
            this.tilts = tilts;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rows = Integer.parseInt(tokens.nextToken());
        int cols = Integer.parseInt(tokens.nextToken());
        // Cells are numbered row by row; the frame keeps a marble from running into the next row.
        StringBuilder board = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            board.append(reader.readLine().trim());
        }
        System.out.println(fewestTilts(board.toString(), cols));
    }

    private static int fewestTilts(String board, int cols) {
        int[] steps = {-cols, cols, -1, 1};
        boolean[][] seen = new boolean[board.length()][board.length()];
        Queue<State> queue = new ArrayDeque<>();
        State start = new State(board.indexOf('R'), board.indexOf('B'), 0);
        seen[start.red][start.blue] = true;
        queue.add(start);
        while (!queue.isEmpty() && queue.peek().tilts < MOST_TILTS) {
            State state = queue.remove();
            for (int step : steps) {
                State next = tilt(board, state, step);
                if (next.blue == DROPPED) {
                    continue; // This tilt loses, but another may still win.
                }
                if (next.red == DROPPED) {
                    return next.tilts;
                }
                if (!seen[next.red][next.blue]) {
                    seen[next.red][next.blue] = true;
                    queue.add(next);
                }
            }
        }
        return -1;
    }

    private static State tilt(String board, State state, int step) {
        boolean redIsAhead = (state.red > state.blue) == (step > 0);
        if (redIsAhead) {
            int red = roll(board, state.red, step, state.blue);
            return new State(red, roll(board, state.blue, step, red), state.tilts + 1);
        }
        int blue = roll(board, state.blue, step, state.red);
        return new State(roll(board, state.red, step, blue), blue, state.tilts + 1);
    }

    private static int roll(String board, int marble, int step, int other) {
        while (board.charAt(marble + step) != '#' && marble + step != other) {
            marble += step;
            if (board.charAt(marble) == 'O') {
                return DROPPED;
            }
        }
        return marble;
    }
}
