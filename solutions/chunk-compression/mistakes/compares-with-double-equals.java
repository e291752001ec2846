// verdict: WA
// en: comparing groups with ==, which asks whether they are the same object, instead of equals
// ko: 묶음을 equals가 아닌 ==로 비교해서, 내용이 아니라 같은 객체인지를 확인하는 풀이
class Solution {
    public int solution(String s) {
        int best = s.length();
        for (int size = 1; size <= s.length() / 2; size++) {
            StringBuilder text = new StringBuilder();
            String previous = s.substring(0, size);
            int count = 1;
            for (int i = size; i < s.length(); i += size) {
                String group = s.substring(i, Math.min(i + size, s.length()));
                if (group == previous) {
                    count++;
                } else {
                    text.append(count > 1 ? count + previous : previous);
                    previous = group;
                    count = 1;
                }
            }
            text.append(count > 1 ? count + previous : previous);
            best = Math.min(best, text.length());
        }
        return best;
    }
}
