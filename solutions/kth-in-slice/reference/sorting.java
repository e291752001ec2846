// For each question, sort a copy of the stretch and pick its k-th item.
// Time: O(Q * N log N) for Q questions on N saplings. Memory: O(N + Q).

import java.util.Arrays;

class Solution {
    public int[] solution(int[] array, int[][] commands) {
        int[] answers = new int[commands.length];
        for (int index = 0; index < commands.length; index++) {
            int first = commands[index][0];
            int last = commands[index][1];
            int rank = commands[index][2];
            // Places count from 1, and copyOfRange leaves out its end.
            int[] stretch = Arrays.copyOfRange(array, first - 1, last);
            Arrays.sort(stretch);
            answers[index] = stretch[rank - 1];
        }
        return answers;
    }
}
