// verdict: WA
// en: adding up every desk's visitors for a huge time, which overflows even a long
// ko: 아주 긴 시간에 대해 모든 창구의 처리 인원을 끝까지 더해서 long에서도 오버플로가 나는 풀이
import java.util.Arrays;

class Solution {
    public long solution(int n, int[] times) {
        Arrays.sort(times);
        long low = 1;
        long high = (long) times[times.length - 1] * n;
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
