// verdict: WA
// en: keeping the total weights in int, which overflows
// ko: 무게의 합을 int에 담아서 오버플로가 나는 풀이
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int solution(int[] queue1, int[] queue2) {
        Queue<Integer> first = new ArrayDeque<>();
        Queue<Integer> second = new ArrayDeque<>();
        int sum1 = 0;
        int sum2 = 0;
        for (int i = 0; i < queue1.length; i++) {
            first.add(queue1[i]);
            second.add(queue2[i]);
            sum1 += queue1[i];
            sum2 += queue2[i];
        }
        for (int moves = 0; moves < 3 * queue1.length; moves++) {
            if (sum1 == sum2) {
                return moves;
            }
            if (first.isEmpty() || second.isEmpty()) {
                return -1;
            }
            if (sum1 > sum2) {
                sum1 -= first.peek();
                sum2 += first.peek();
                second.add(first.poll());
            } else {
                sum2 -= second.peek();
                sum1 += second.peek();
                first.add(second.poll());
            }
        }
        return -1;
    }
}
