// verdict: WA
// en: comparing dishes with ==, which compares the String objects and not their letters
// ko: 메뉴 이름을 ==로 비교하는 풀이. 글자가 아니라 String 객체가 같은지를 비교합니다
import java.util.Arrays;

class Solution {
    public int solution(String[] want, int[] number, String[] discount) {
        int starts = 0;
        for (int start = 0; start + 10 <= discount.length; start++) {
            int[] served = new int[want.length];
            for (int day = start; day < start + 10; day++) {
                for (int i = 0; i < want.length; i++) {
                    if (discount[day] == want[i]) {
                        served[i]++;
                    }
                }
            }
            if (Arrays.equals(served, number)) {
                starts++;
            }
        }
        return starts;
    }
}
