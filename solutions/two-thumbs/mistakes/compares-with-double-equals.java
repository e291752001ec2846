// verdict: WA
// en: comparing hand with ==, which asks whether it is the same object, instead of equals
// ko: hand를 equals가 아닌 ==로 비교해서, 내용이 아니라 같은 객체인지를 확인하는 풀이
class Solution {
    public String solution(int[] numbers, String hand) {
        int left = 9;
        int right = 11;
        StringBuilder answer = new StringBuilder();
        for (int digit : numbers) {
            int key = digit == 0 ? 10 : digit - 1;
            int a = Math.abs(left / 3 - key / 3) + Math.abs(left % 3 - key % 3);
            int b = Math.abs(right / 3 - key / 3) + Math.abs(right % 3 - key % 3);
            if (key % 3 == 0 || (key % 3 == 1 && (a < b || (a == b && hand == "left")))) {
                answer.append('L');
                left = key;
            } else {
                answer.append('R');
                right = key;
            }
        }
        return answer.toString();
    }
}
