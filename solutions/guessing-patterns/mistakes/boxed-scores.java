// verdict: WA
// en: comparing Integer scores with ==, which compares objects and misses ties above 127
// ko: Integer 점수를 ==로 비교하는 풀이. 값이 아니라 객체를 비교하므로 127점을 넘는 동점을 놓칩니다
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    public int[] solution(int[] answers) {
        int[][] patterns = {
            {1, 2, 3, 4, 5}, {2, 1, 2, 3, 2, 4, 2, 5}, {3, 3, 1, 1, 2, 2, 4, 4, 5, 5},
        };
        List<Integer> scores = new ArrayList<>();
        for (int[] pattern : patterns) {
            int score = 0;
            for (int i = 0; i < answers.length; i++) {
                if (answers[i] == pattern[i % pattern.length]) {
                    score++;
                }
            }
            scores.add(score);
        }
        Integer best = Collections.max(scores);
        List<Integer> winners = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            if (scores.get(i) == best) {
                winners.add(i + 1);
            }
        }
        return winners.stream().mapToInt(Integer::intValue).toArray();
    }
}
