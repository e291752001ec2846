// verdict: WA
// en: letting 0.0 / 0 become NaN, which Double.compare puts above every rate
// ko: 0.0 / 0의 결과인 NaN을 그대로 두어서 Double.compare가 가장 높은 정체율로 취급하는 풀이
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[] solution(int N, int[] stages) {
        int[] stuck = new int[N + 2];
        for (int lesson : stages) {
            stuck[lesson]++;
        }
        List<Integer> lessons = new ArrayList<>();
        double[] rates = new double[N + 1];
        int reached = stages.length;
        for (int lesson = 1; lesson <= N; lesson++) {
            lessons.add(lesson);
            rates[lesson] = (double) stuck[lesson] / reached;
            reached -= stuck[lesson];
        }
        lessons.sort((a, b) -> Double.compare(rates[b], rates[a]));
        return lessons.stream().mapToInt(Integer::intValue).toArray();
    }
}
