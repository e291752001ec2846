// Count the networks with BFS: each search marks one whole network as seen.
// Time O(n^2), extra memory O(n).

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int solution(int n, int[][] computers) {
        boolean[] seen = new boolean[n];
        int networks = 0;
        for (int start = 0; start < n; start++) {
            if (!seen[start]) {
                networks++;
                markNetwork(computers, start, seen);
            }
        }
        return networks;
    }

    private void markNetwork(int[][] computers, int start, boolean[] seen) {
        Queue<Integer> queue = new ArrayDeque<>();
        seen[start] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            int current = queue.remove();
            for (int other = 0; other < computers.length; other++) {
                if (computers[current][other] == 1 && !seen[other]) {
                    // Mark on the way in, so that nothing is queued twice.
                    seen[other] = true;
                    queue.add(other);
                }
            }
        }
    }
}
