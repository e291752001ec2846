// Queue each truck's leaving time and weight, and skip the seconds of waiting.
// Time and memory: O(N) for N trucks.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static class Truck {
        final int leavesAt;
        final int weight;

        Truck(int leavesAt, int weight) {
            this.leavesAt = leavesAt;
            this.weight = weight;
        }
    }

    public int solution(int bridge_length, int weight, int[] truck_weights) {
        Queue<Truck> belt = new ArrayDeque<>();
        int load = 0;
        int now = 0;
        for (int nextWeight : truck_weights) {
            now++;
            while (load + nextWeight > weight) {
                Truck front = belt.remove();
                load -= front.weight;
                // That truck may have come off long ago, and the clock never goes back.
                now = Math.max(now, front.leavesAt);
            }
            belt.add(new Truck(now + bridge_length, nextWeight));
            load += nextWeight;
        }
        return now + bridge_length;
    }
}
