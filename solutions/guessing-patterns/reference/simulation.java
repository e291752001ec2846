// Score each parrot against its repeating pattern, then list those with the top score.
// Time: O(N) for N questions. Memory: O(1).

import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final int[][] PATTERNS = {
        {1, 2, 3, 4, 5},
        {2, 1, 2, 3, 2, 4, 2, 5},
        {3, 3, 1, 1, 2, 2, 4, 4, 5, 5},
    };

    public int[] solution(int[] answers) {
        int[] scores = new int[PATTERNS.length];
        int best = 0;
        for (int parrot = 0; parrot < PATTERNS.length; parrot++) {
            int[] pattern = PATTERNS[parrot];
            for (int question = 0; question < answers.length; question++) {
                // The remainder starts the pattern again whenever it runs out.
                if (answers[question] == pattern[question % pattern.length]) {
                    scores[parrot]++;
                }
            }
            best = Math.max(best, scores[parrot]);
        }

        List<Integer> winners = new ArrayList<>();
        for (int parrot = 0; parrot < scores.length; parrot++) {
            if (scores[parrot] == best) {
                winners.add(parrot + 1);
            }
        }
        return winners.stream().mapToInt(Integer::intValue).toArray();
    }
}
