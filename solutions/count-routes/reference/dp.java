// The routes to a dry tile are the routes to the tile above plus those to its left.
// Time and memory: O(m * n).

class Solution {
    private static final int MODULUS = 1_000_000_007;

    public int solution(int m, int n, int[][] puddles) {
        boolean[][] wet = new boolean[n + 1][m + 1];
        for (int[] puddle : puddles) {
            wet[puddle[1]][puddle[0]] = true; // A puddle names its column first.
        }

        // Row 0 and column 0 stay 0, so the edges need no special case.
        int[][] routes = new int[n + 1][m + 1];
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (x == 1 && y == 1) {
                    routes[y][x] = 1;
                } else if (!wet[y][x]) {
                    routes[y][x] = (routes[y - 1][x] + routes[y][x - 1]) % MODULUS;
                }
            }
        }
        return routes[n][m];
    }
}
