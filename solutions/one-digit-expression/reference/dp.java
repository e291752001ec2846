// For each count of presses, combine the values of every two counts that add up to it.
// Time: O(S^2) for each split of a count, with sets of S values. Memory: O(S).

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    private static final int MOST_PRESSES = 8;

    public int solution(int N, int number) {
        List<Set<Integer>> values = new ArrayList<>();
        values.add(new HashSet<>()); // Nothing is made with no press.
        int repeated = 0;
        for (int presses = 1; presses <= MOST_PRESSES; presses++) {
            Set<Integer> made = new HashSet<>();
            repeated = repeated * 10 + N;
            made.add(repeated);
            for (int left = 1; left < presses; left++) {
                for (int a : values.get(left)) {
                    for (int b : values.get(presses - left)) {
                        made.add(a + b);
                        made.add(a - b);
                        made.add(a * b);
                        made.add(a / b);
                    }
                }
            }
            if (made.contains(number)) {
                return presses;
            }
            // Zero and negative values never help, and without 0 every division is safe.
            made.removeIf(value -> value <= 0);
            values.add(made);
        }
        return -1;
    }
}
