// verdict: WA
// en: multiplying two ints for the upper bound, which overflows before it is stored in a long
// ko: 상한을 int끼리 곱해서 long에 담기 전에 오버플로가 나는 풀이
import java.util.Arrays;

class Solution {
    public long solution(int n, int[] times) {
        Arrays.sort(times);
        long low = 1;
        long high = times[0] * n;
        while (low < high) {
            long minutes = (low + high) / 2;
            long served = 0;
            for (int time : times) {
                served += minutes / time;
            }
            if (served >= n) {
                high = minutes;
            } else {
                low = minutes + 1;
            }
        }
        return low;
    }
}
