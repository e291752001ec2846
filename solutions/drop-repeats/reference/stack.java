// Keep a number only if it differs from the last one kept, the top of a stack.
// Time and memory: O(N).

import java.util.Arrays;

class Solution {
    public int[] solution(int[] arr) {
        // An array and a size make a stack, with no boxing of a million integers.
        int[] history = new int[arr.length];
        int size = 0;
        for (int channel : arr) {
            if (size == 0 || history[size - 1] != channel) {
                history[size] = channel;
                size++;
            }
        }
        return Arrays.copyOf(history, size);
    }
}
