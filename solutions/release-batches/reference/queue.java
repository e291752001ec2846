// Queue the finishing days. The front sets a batch's day, and takes along every episode behind
// it that is finished by then. Time and memory: O(N).

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public int[] solution(int[] progresses, int[] speeds) {
        Queue<Integer> finishDays = new ArrayDeque<>();
        for (int i = 0; i < progresses.length; i++) {
            int remaining = 100 - progresses[i];
            // Integer division rounds down; adding speed - 1 first makes it round up.
            finishDays.add((remaining + speeds[i] - 1) / speeds[i]);
        }

        List<Integer> batches = new ArrayList<>();
        while (!finishDays.isEmpty()) {
            int releaseDay = finishDays.remove();
            int size = 1;
            while (!finishDays.isEmpty() && finishDays.peek() <= releaseDay) {
                finishDays.remove();
                size++;
            }
            batches.add(size);
        }
        return batches.stream().mapToInt(Integer::intValue).toArray();
    }
}
