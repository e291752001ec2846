// Find the gaps and tiles by flood fill, and match them by a name that turning keeps.
// Time and memory: O(N^2), since a shape has at most six cells.

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] game_board, int[][] table) {
        Map<String, Integer> tilesLeft = new HashMap<>();
        for (List<int[]> tile : findShapes(table, 1)) {
            tilesLeft.merge(standardName(tile), 1, Integer::sum);
        }
        int filled = 0;
        for (List<int[]> gap : findShapes(game_board, 0)) {
            String name = standardName(gap);
            if (tilesLeft.getOrDefault(name, 0) > 0) {
                tilesLeft.put(name, tilesLeft.get(name) - 1);
                filled += gap.size();
            }
        }
        return filled;
    }

    private List<List<int[]>> findShapes(int[][] grid, int value) {
        List<List<int[]>> shapes = new ArrayList<>();
        boolean[][] seen = new boolean[grid.length][grid.length];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid.length; column++) {
                List<int[]> cells = new ArrayList<>();
                collect(grid, value, seen, row, column, cells);
                if (!cells.isEmpty()) {
                    shapes.add(cells);
                }
            }
        }
        return shapes;
    }

    private void collect(
            int[][] grid, int value, boolean[][] seen, int row, int column, List<int[]> cells) {
        boolean inside = 0 <= row && row < grid.length && 0 <= column && column < grid.length;
        if (!inside || seen[row][column] || grid[row][column] != value) {
            return;
        }
        seen[row][column] = true;
        cells.add(new int[] {row, column});
        for (int[] step : STEPS) {
            collect(grid, value, seen, row + step[0], column + step[1], cells);
        }
    }

    // The smallest name of the four turns, which is the same however the shape lies.
    private String standardName(List<int[]> cells) {
        List<String> names = new ArrayList<>();
        for (int turn = 0; turn < 4; turn++) {
            names.add(name(cells));
            List<int[]> turned = new ArrayList<>();
            for (int[] cell : cells) {
                turned.add(new int[] {cell[1], -cell[0]});
            }
            cells = turned;
        }
        return Collections.min(names);
    }

    // Lists the cells in order, counted from the shape's own top row and left column.
    private String name(List<int[]> cells) {
        int top = Integer.MAX_VALUE;
        int left = Integer.MAX_VALUE;
        for (int[] cell : cells) {
            top = Math.min(top, cell[0]);
            left = Math.min(left, cell[1]);
        }
        List<String> places = new ArrayList<>();
        for (int[] cell : cells) {
            places.add((cell[0] - top) + "," + (cell[1] - left));
        }
        Collections.sort(places);
        return String.join(" ", places);
    }
}
