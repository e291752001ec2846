// Make a stack of each tube and one of the jar, and play the moves.
// Time: O(N^2 + K) for K moves. Memory: O(N^2).

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

class Solution {
    public int solution(int[][] board, int[] moves) {
        List<Deque<Integer>> tubes = new ArrayList<>();
        for (int column = 0; column < board.length; column++) {
            Deque<Integer> tube = new ArrayDeque<>();
            // Going from the bottom row up leaves the top marble on top of the stack.
            for (int row = board.length - 1; row >= 0 && board[row][column] != 0; row--) {
                tube.push(board[row][column]);
            }
            tubes.add(tube);
        }

        Deque<Integer> jar = new ArrayDeque<>();
        int vanished = 0;
        for (int move : moves) {
            Deque<Integer> tube = tubes.get(move - 1);
            if (tube.isEmpty()) {
                continue;
            }
            int marble = tube.pop();
            if (!jar.isEmpty() && jar.peek() == marble) {
                jar.pop();
                vanished += 2;
            } else {
                jar.push(marble);
            }
        }
        return vanished;
    }
}
