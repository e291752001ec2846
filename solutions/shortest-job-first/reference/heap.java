// Move orders into a min-heap by duration as the clock passes their arrival.
// Time: O(N log N). Memory: O(N).

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    private static final int ARRIVAL = 0;
    private static final int DURATION = 1;

    public int solution(int[][] jobs) {
        Comparator<int[]> byArrival = Comparator.comparingInt(job -> job[ARRIVAL]);
        Comparator<int[]> byDuration = Comparator.comparingInt(job -> job[DURATION]);
        Arrays.sort(jobs, byArrival);
        PriorityQueue<int[]> waiting = new PriorityQueue<>(byDuration.thenComparing(byArrival));
        int next = 0;
        int now = 0;
        int total = 0;
        while (next < jobs.length || !waiting.isEmpty()) {
            while (next < jobs.length && jobs[next][ARRIVAL] <= now) {
                waiting.add(jobs[next]);
                next++;
            }
            if (waiting.isEmpty()) {
                // Nothing waits, so the cutter is idle until the next arrival.
                now = jobs[next][ARRIVAL];
            } else {
                int[] job = waiting.poll();
                now += job[DURATION];
                total += now - job[ARRIVAL];
            }
        }
        return total / jobs.length;
    }
}
