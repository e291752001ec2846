// Breadth-first search over sets of charted dungeons, each kept as the bits of an int.
// The oil left depends on the set alone, not on its order. Time: O(N * 2^N). Memory: O(2^N).

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int solution(int k, int[][] dungeons) {
        boolean[] seen = new boolean[1 << dungeons.length];
        int[] oilAfter = new int[1 << dungeons.length];
        Queue<Integer> queue = new ArrayDeque<>();
        // The search starts from the empty set, 0.
        seen[0] = true;
        oilAfter[0] = k;
        queue.add(0);

        int most = 0;
        while (!queue.isEmpty()) {
            int charted = queue.remove();
            most = Math.max(most, Integer.bitCount(charted));
            for (int index = 0; index < dungeons.length; index++) {
                int need = dungeons[index][0];
                int cost = dungeons[index][1];
                // A dungeon that is already charted gives the same set, which has been seen.
                int next = charted | (1 << index);
                if (!seen[next] && need <= oilAfter[charted]) {
                    seen[next] = true;
                    oilAfter[next] = oilAfter[charted] - cost;
                    queue.add(next);
                }
            }
        }
        return most;
    }
}
