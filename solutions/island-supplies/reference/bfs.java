// BFS visits the cells of one island at a time; their digits add up to its total.
// Time: O(R * C) and a sort of the totals. Memory: O(R * C).

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int[] COL_STEPS = {0, 0, -1, 1};

    public int[] solution(String[] maps) {
        boolean[][] seen = new boolean[maps.length][maps[0].length()];
        List<Integer> totals = new ArrayList<>();
        for (int row = 0; row < maps.length; row++) {
            for (int col = 0; col < maps[row].length(); col++) {
                if (isNewLand(maps, seen, row, col)) {
                    totals.add(islandTotal(maps, seen, row, col));
                }
            }
        }
        if (totals.isEmpty()) {
            return new int[] {-1};
        }
        return totals.stream().mapToInt(Integer::intValue).sorted().toArray();
    }

    private boolean isNewLand(String[] maps, boolean[][] seen, int row, int col) {
        boolean inside = 0 <= row && row < maps.length && 0 <= col && col < maps[0].length();
        return inside && maps[row].charAt(col) != 'X' && !seen[row][col];
    }

    private int islandTotal(String[] maps, boolean[][] seen, int startRow, int startCol) {
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        queue.add(new int[] {startRow, startCol});
        int total = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            total += maps[cell[0]].charAt(cell[1]) - '0';
            for (int direction = 0; direction < 4; direction++) {
                int row = cell[0] + ROW_STEPS[direction];
                int col = cell[1] + COL_STEPS[direction];
                if (isNewLand(maps, seen, row, col)) {
                    // Mark on the way in, so that no cell is added twice.
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return total;
    }
}
