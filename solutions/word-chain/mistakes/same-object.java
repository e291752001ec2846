// verdict: WA
// en: comparing strings with ==, which asks whether they are the same object
// ko: 문자열을 ==로 비교해서 내용이 아니라 같은 객체인지를 확인하는 풀이
class Solution {
    public int[] solution(int n, String[] words) {
        for (int i = 1; i < words.length; i++) {
            String previous = words[i - 1];
            boolean slip = words[i].charAt(0) != previous.charAt(previous.length() - 1);
            for (int j = 0; j < i; j++) {
                if (words[j] == words[i]) {
                    slip = true;
                }
            }
            if (slip) {
                return new int[] {i % n + 1, i / n + 1};
            }
        }
        return new int[] {0, 0};
    }
}
