// Try every cut, and count the lanterns on one side of it with BFS.
// Time: O(n^2). Memory: O(n).

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public int solution(int n, int[][] wires) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int lantern = 0; lantern <= n; lantern++) {
            graph.add(new ArrayList<>());
        }
        for (int[] wire : wires) {
            graph.get(wire[0]).add(wire[1]);
            graph.get(wire[1]).add(wire[0]);
        }

        int best = n;
        for (int[] wire : wires) {
            int oneSide = countSide(graph, wire[0], wire[1]);
            int otherSide = n - oneSide;
            best = Math.min(best, Math.abs(oneSide - otherSide));
        }
        return best;
    }

    private int countSide(List<List<Integer>> graph, int start, int across) {
        boolean[] seen = new boolean[graph.size()];
        seen[start] = true;
        // Marking the far end of the wire keeps the search from crossing it.
        seen[across] = true;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        int count = 0;
        while (!queue.isEmpty()) {
            int lantern = queue.remove();
            count++;
            for (int other : graph.get(lantern)) {
                if (!seen[other]) {
                    seen[other] = true;
                    queue.add(other);
                }
            }
        }
        return count;
    }
}
