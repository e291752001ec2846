// BFS one layer at a time. The answer is the size of the last layer that is not empty.
// Time and memory: O(n + E).

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public int solution(int n, int[][] edge) {
        List<List<Integer>> sees = new ArrayList<>();
        for (int tower = 0; tower <= n; tower++) {
            sees.add(new ArrayList<>());
        }
        for (int[] pair : edge) {
            sees.get(pair[0]).add(pair[1]);
            sees.get(pair[1]).add(pair[0]);
        }

        boolean[] lit = new boolean[n + 1];
        lit[1] = true;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        int layerSize = 0;
        while (!queue.isEmpty()) {
            // The queue now holds exactly the towers that were lit in the same minute.
            layerSize = queue.size();
            for (int i = 0; i < layerSize; i++) {
                int tower = queue.remove();
                for (int next : sees.get(tower)) {
                    if (!lit[next]) {
                        lit[next] = true;
                        queue.add(next);
                    }
                }
            }
        }
        return layerSize;
    }
}
