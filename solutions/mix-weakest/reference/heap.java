// Keep the jars in a min-heap, so that the weakest one is always on top.
// Time: O(N log N). Memory: O(N).

import java.util.PriorityQueue;

class Solution {
    public int solution(int[] scoville, int K) {
        PriorityQueue<Integer> jars = new PriorityQueue<>(scoville.length);
        for (int strength : scoville) {
            jars.add(strength);
        }
        int mixes = 0;
        while (jars.peek() < K) {
            if (jars.size() == 1) {
                return -1;
            }
            int weakest = jars.poll();
            int second = jars.poll();
            jars.add(weakest + 2 * second);
            mixes++;
        }
        return mixes;
    }
}
