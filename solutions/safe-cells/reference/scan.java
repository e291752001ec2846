// A cell is dry when neither it nor any of its eight neighbours has a sprinkler.
// Time O(n^2), with no extra memory.

class Solution {
    public int solution(int[][] board) {
        int dry = 0;
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board.length; col++) {
                if (isDry(board, row, col)) {
                    dry++;
                }
            }
        }
        return dry;
    }

    private boolean isDry(int[][] board, int row, int col) {
        int n = board.length;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                if (0 <= r && r < n && 0 <= c && c < n && board[r][c] == 1) {
                    return false;
                }
            }
        }
        return true;
    }
}
