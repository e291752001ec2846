// Keep the days that are still waiting on a stack, with the dearest on top.
// Each day is pushed once and popped at most once. Time and memory: O(N).

import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int[] solution(int[] prices) {
        int[] waits = new int[prices.length];
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int today = 0; today < prices.length; today++) {
            while (!waiting.isEmpty() && prices[waiting.peek()] > prices[today]) {
                int day = waiting.pop();
                waits[day] = today - day;
            }
            waiting.push(today);
        }

        // These days never saw a cheaper fare.
        int lastDay = prices.length - 1;
        for (int day : waiting) {
            waits[day] = lastDay - day;
        }
        return waits;
    }
}
