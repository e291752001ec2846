// verdict: WA
// en: taking the remainder only at the end, after even a long has overflowed
// ko: long으로도 오버플로가 난 뒤인 맨 마지막에만 나머지를 구하는 풀이
class Solution {
    public int solution(int n) {
        long[] ways = new long[n + 1];
        ways[0] = 1;
        ways[1] = 1;
        for (int i = 2; i <= n; i++) {
            ways[i] = ways[i - 1] + ways[i - 2];
        }
        return (int) (ways[n] % 1000000007);
    }
}
