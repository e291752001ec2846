// Keep the trees without an answer on a stack, with the shortest on top.
// Each tree is pushed once and popped at most once. Time and memory: O(N).

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

class Solution {
    public int[] solution(int[] numbers) {
        int[] signs = new int[numbers.length];
        Arrays.fill(signs, -1);
        Deque<Integer> unanswered = new ArrayDeque<>();
        for (int tree = 0; tree < numbers.length; tree++) {
            while (!unanswered.isEmpty() && numbers[unanswered.peek()] < numbers[tree]) {
                signs[unanswered.pop()] = numbers[tree];
            }
            unanswered.push(tree);
        }
        return signs;
    }
}
