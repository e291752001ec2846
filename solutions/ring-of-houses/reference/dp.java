// Solve the straight row twice: without the first cabin, and without the last.
// Time: O(n). Memory: O(1).

class Solution {
    public int solution(int[] money) {
        int count = money.length;
        return Math.max(bestInRow(money, 1, count - 1), bestInRow(money, 0, count - 2));
    }

    private int bestInRow(int[] money, int first, int last) {
        // The most rent up to the cabin before the previous one, and up to the previous one.
        int twoBack = 0;
        int oneBack = 0;
        for (int cabin = first; cabin <= last; cabin++) {
            int best = Math.max(oneBack, twoBack + money[cabin]);
            twoBack = oneBack;
            oneBack = best;
        }
        return oneBack;
    }
}
