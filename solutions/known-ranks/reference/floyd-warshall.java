// Floyd-Warshall finds every pair whose order follows from the notes. A place is certain when
// the sauce's order with all n - 1 others is known.
// Time: O(n^3 + M) for M notes. Memory: O(n^2).

class Solution {
    public int solution(int n, int[][] results) {
        boolean[][] hotter = new boolean[n + 1][n + 1];
        for (int[] note : results) {
            hotter[note[0]][note[1]] = true;
        }

        // The middle sauce must be the outer loop, or some long chains are missed.
        for (int middle = 1; middle <= n; middle++) {
            for (int first = 1; first <= n; first++) {
                for (int last = 1; last <= n; last++) {
                    if (hotter[first][middle] && hotter[middle][last]) {
                        hotter[first][last] = true;
                    }
                }
            }
        }

        int certain = 0;
        for (int sauce = 1; sauce <= n; sauce++) {
            int known = 0;
            for (int other = 1; other <= n; other++) {
                if (hotter[sauce][other] || hotter[other][sauce]) {
                    known++;
                }
            }
            if (known == n - 1) {
                certain++;
            }
        }
        return certain;
    }
}
