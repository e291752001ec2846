// Two seedlings crowd each other when a cell that is no stone is within a step of both, so
// count the seedlings on and beside each such cell.
// Time: O(B * N^2) for B beds of N x N cells. Memory: O(B).

class Solution {
    private static final int SIDE = 5;
    private static final int[][] SELF_AND_SIDES = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[] solution(String[][] places) {
        int[] verdicts = new int[places.length];
        for (int index = 0; index < places.length; index++) {
            verdicts[index] = isWellPlanted(places[index]) ? 1 : 0;
        }
        return verdicts;
    }

    private boolean isWellPlanted(String[] bed) {
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                if (bed[row].charAt(column) != 'X' && seedlingsNear(bed, row, column) >= 2) {
                    return false;
                }
            }
        }
        return true;
    }

    private int seedlingsNear(String[] bed, int row, int column) {
        int seedlings = 0;
        for (int[] step : SELF_AND_SIDES) {
            int r = row + step[0];
            int c = column + step[1];
            if (0 <= r && r < SIDE && 0 <= c && c < SIDE && bed[r].charAt(c) == 'P') {
                seedlings++;
            }
        }
        return seedlings;
    }
}
