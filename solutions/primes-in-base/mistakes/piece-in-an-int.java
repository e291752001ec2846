// verdict: RE
// en: reading a piece as an int, though it can have 13 digits
// ko: 13자리까지 커지는 조각을 int로 읽는 풀이
class Solution {
    public int solution(int n, int k) {
        int answer = 0;
        for (String piece : Integer.toString(n, k).split("0")) {
            if (!piece.isEmpty() && isPrime(Integer.parseInt(piece))) {
                answer++;
            }
        }
        return answer;
    }

    private boolean isPrime(int x) {
        for (int d = 2; d <= Math.sqrt(x); d++) {
            if (x % d == 0) {
                return false;
            }
        }
        return x >= 2;
    }
}
