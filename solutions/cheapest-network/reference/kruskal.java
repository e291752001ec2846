// Lay the cables from cheapest to dearest, skipping those inside one group.
// Time: O(E log E) for E cables. Memory: O(n + E).

import java.util.Arrays;
import java.util.Comparator;

class Solution {
    public int solution(int n, int[][] costs) {
        int[] parent = new int[n];
        for (int building = 0; building < n; building++) {
            parent[building] = building;
        }
        Arrays.sort(costs, Comparator.comparingInt(cable -> cable[2]));

        int total = 0;
        for (int[] cable : costs) {
            int rootA = root(parent, cable[0]);
            int rootB = root(parent, cable[1]);
            if (rootA != rootB) {
                parent[rootA] = rootB;
                total += cable[2];
            }
        }
        return total;
    }

    private int root(int[] parent, int building) {
        if (parent[building] != building) {
            // Pointing straight at the root makes the next search short.
            parent[building] = root(parent, parent[building]);
        }
        return parent[building];
    }
}
