// Flood fill with a queue. What the player sees is also the visited table.
// Time: O(R * C + K). Memory: O(R * C).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int[][] AROUND = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}
    };

    private static int rows;
    private static int cols;
    private static char[][] board;
    private static char[][] shown;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        rows = Integer.parseInt(tokens.nextToken());
        cols = Integer.parseInt(tokens.nextToken());
        board = new char[rows][];
        shown = new char[rows][cols];
        for (int row = 0; row < rows; row++) {
            board[row] = reader.readLine().toCharArray();
            for (int col = 0; col < cols; col++) {
                boolean flagged = board[row][col] == 'f' || board[row][col] == 'F';
                shown[row][col] = flagged ? 'F' : '#';
            }
        }

        int clicks = Integer.parseInt(reader.readLine().trim());
        for (int i = 0; i < clicks; i++) {
            tokens = new StringTokenizer(reader.readLine());
            int row = Integer.parseInt(tokens.nextToken());
            int col = Integer.parseInt(tokens.nextToken());
            if (board[row][col] == '*') {
                shown[row][col] = 'X';
                break;
            }
            if (shown[row][col] == '#') {
                openFrom(row, col);
            }
        }

        StringBuilder output = new StringBuilder();
        for (char[] line : shown) {
            output.append(line).append('\n');
        }
        System.out.print(output);
    }

    private static void openFrom(int startRow, int startCol) {
        Queue<int[]> queue = new ArrayDeque<>();
        // A cell is opened as it joins the queue, so that none joins twice.
        open(startRow, startCol);
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            if (shown[cell[0]][cell[1]] != '0') {
                continue;
            }
            for (int[] step : AROUND) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (isInside(row, col) && shown[row][col] == '#') {
                    open(row, col);
                    queue.add(new int[] {row, col});
                }
            }
        }
    }

    private static void open(int row, int col) {
        int mines = 0;
        for (int[] step : AROUND) {
            int r = row + step[0];
            int c = col + step[1];
            if (isInside(r, c) && (board[r][c] == '*' || board[r][c] == 'F')) {
                mines++;
            }
        }
        shown[row][col] = (char) ('0' + mines);
    }

    private static boolean isInside(int row, int col) {
        return 0 <= row && row < rows && 0 <= col && col < cols;
    }
}
