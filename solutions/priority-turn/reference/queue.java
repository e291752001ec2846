// Act out the line with a queue of starting positions. Sorting the priorities tells which one
// each turn is waiting for. Time: O(N^2) at most. Memory: O(N).

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int solution(int[] priorities, int location) {
        Queue<Integer> line = new ArrayDeque<>();
        for (int position = 0; position < priorities.length; position++) {
            line.add(position);
        }
        // Sort a copy, since the positions in the queue refer to the original order.
        int[] ascending = priorities.clone();
        Arrays.sort(ascending);

        for (int turn = 1; ; turn++) {
            int highest = ascending[ascending.length - turn];
            while (priorities[line.peek()] < highest) {
                line.add(line.remove());
            }
            int repaired = line.remove();
            if (repaired == location) {
                return turn;
            }
        }
    }
}
