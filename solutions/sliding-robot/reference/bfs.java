// Breadth-first search over resting places, in which one whole slide is one edge.
// Time: O(R * C * (R + C)) for R rows and C columns. Memory: O(R * C).

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int UNSEEN = -1;
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int solution(String[] board) {
        int[][] moves = new int[board.length][board[0].length()];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < board.length; row++) {
            Arrays.fill(moves[row], UNSEEN);
            int col = board[row].indexOf('R');
            if (col >= 0) {
                moves[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }

        while (!queue.isEmpty()) {
            int[] here = queue.remove();
            int movesSoFar = moves[here[0]][here[1]];
            // Only resting places are queued, so sliding across the pad does not count.
            if (board[here[0]].charAt(here[1]) == 'G') {
                return movesSoFar;
            }
            for (int[] direction : DIRECTIONS) {
                int row = here[0];
                int col = here[1];
                while (isIce(board, row + direction[0], col + direction[1])) {
                    row += direction[0];
                    col += direction[1];
                }
                if (moves[row][col] == UNSEEN) {
                    moves[row][col] = movesSoFar + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return -1;
    }

    private boolean isIce(String[] board, int row, int col) {
        boolean inside = row >= 0 && row < board.length && col >= 0 && col < board[0].length();
        return inside && board[row].charAt(col) != 'D';
    }
}
