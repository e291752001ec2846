// A connected drawing with V points and E edges closes E - V + 1 regions. Each stitch is made
// as two steps, so that crossing diagonals share a point.
// Time and memory: O(N) for N stitches.

import java.util.HashMap;
import java.util.Map;

class Solution {
    private static final int[][] STEPS = {
        {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}
    };

    public int solution(int[] arrows) {
        // For each visited point: in which of the eight directions an edge leaves it.
        Map<Long, boolean[]> points = new HashMap<>();
        int edges = 0;
        int x = 0;
        int y = 0;
        boolean[] here = visit(points, x, y);
        for (int arrow : arrows) {
            for (int half = 0; half < 2; half++) {
                x += STEPS[arrow][0];
                y += STEPS[arrow][1];
                boolean[] next = visit(points, x, y);
                if (!here[arrow]) {
                    here[arrow] = true;
                    next[(arrow + 4) % 8] = true; // The same edge, seen from its other end.
                    edges++;
                }
                here = next;
            }
        }
        return edges - points.size() + 1;
    }

    private boolean[] visit(Map<Long, boolean[]> points, int x, int y) {
        // y stays within 200,000 of zero, so no two points get the same key.
        long key = x * 1_000_000L + y;
        return points.computeIfAbsent(key, unused -> new boolean[8]);
    }
}
