// Dijkstra's algorithm finds the least time from district 1 to every district.
// Time: O(M log M) for M roads. Memory: O(M).

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

class Solution {
    // A way to a district: one road, or a whole route from the station.
    private static class Trip {
        final int to;
        final int seconds;

        Trip(int to, int seconds) {
            this.to = to;
            this.seconds = seconds;
        }
    }

    public int solution(int N, int[][] road, int K) {
        // Lists keep every road, so several between the same districts need no special care.
        List<List<Trip>> roadsFrom = new ArrayList<>();
        for (int district = 0; district <= N; district++) {
            roadsFrom.add(new ArrayList<>());
        }
        for (int[] row : road) {
            roadsFrom.get(row[0]).add(new Trip(row[1], row[2]));
            roadsFrom.get(row[1]).add(new Trip(row[0], row[2]));
        }

        boolean[] settled = new boolean[N + 1];
        PriorityQueue<Trip> heap = new PriorityQueue<>(Comparator.comparingInt(t -> t.seconds));
        heap.add(new Trip(1, 0));
        int covered = 0;
        // Routes leave the heap fastest first, so after one that is too slow, all are.
        while (!heap.isEmpty() && heap.peek().seconds <= K) {
            Trip route = heap.remove();
            if (settled[route.to]) {
                continue;
            }
            settled[route.to] = true;
            covered++;
            for (Trip next : roadsFrom.get(route.to)) {
                heap.add(new Trip(next.to, route.seconds + next.seconds));
            }
        }
        return covered;
    }
}
