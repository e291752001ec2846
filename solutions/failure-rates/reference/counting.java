// Count the students on each lesson, work out the rates in one pass, and sort.
// Time: O(M + N log N) for M students and N lessons. Memory: O(N).

import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[] solution(int N, int[] stages) {
        // Index N + 1 counts those who have finished the course.
        int[] stuck = new int[N + 2];
        for (int lesson : stages) {
            stuck[lesson]++;
        }
        List<Integer> lessons = new ArrayList<>();
        double[] rates = new double[N + 1];
        int reached = stages.length;
        for (int lesson = 1; lesson <= N; lesson++) {
            lessons.add(lesson);
            // 0.0 / 0 would be NaN, which Double.compare puts above every number.
            rates[lesson] = reached > 0 ? (double) stuck[lesson] / reached : 0;
            reached -= stuck[lesson];
        }
        // The sort is stable, so equal rates keep the smaller lesson first.
        lessons.sort((a, b) -> Double.compare(rates[b], rates[a]));
        return lessons.stream().mapToInt(Integer::intValue).toArray();
    }
}
