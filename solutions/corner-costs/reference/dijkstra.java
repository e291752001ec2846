// Dijkstra's algorithm, in which a node is a cell and the direction that led into it.
// Time: O(N^2 log N). Memory: O(N^2).

import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    private static final int PIPE = 100;
    private static final int ELBOW = 500;
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private static class State {
        final int row;
        final int column;
        final int facing;
        final int cost;

        State(int row, int column, int facing, int cost) {
            this.row = row;
            this.column = column;
            this.facing = facing;
            this.cost = cost;
        }
    }

    public int solution(int[][] board) {
        int side = board.length;
        boolean[][][] settled = new boolean[side][side][STEPS.length];
        PriorityQueue<State> heap = new PriorityQueue<>(Comparator.comparingInt(s -> s.cost));
        // Starting in every direction makes the first pipe free of an elbow.
        for (int facing = 0; facing < STEPS.length; facing++) {
            heap.add(new State(0, 0, facing, 0));
        }
        while (true) { // The greenhouse can always be reached.
            State state = heap.remove();
            if (state.row == side - 1 && state.column == side - 1) {
                return state.cost;
            }
            if (settled[state.row][state.column][state.facing]) {
                continue;
            }
            settled[state.row][state.column][state.facing] = true;
            for (int direction = 0; direction < STEPS.length; direction++) {
                int row = state.row + STEPS[direction][0];
                int column = state.column + STEPS[direction][1];
                boolean inside = 0 <= row && row < side && 0 <= column && column < side;
                if (inside && board[row][column] == 0) {
                    int price = direction == state.facing ? PIPE : PIPE + ELBOW;
                    heap.add(new State(row, column, direction, state.cost + price));
                }
            }
        }
    }
}
