// verdict: RE
// en: calling split("."), whose argument is a regular expression that matches every character
// ko: split(".")의 인자가 모든 문자와 일치하는 정규식이라는 점을 놓친 풀이
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

class Solution {
    public int[] solution(String today, String[] terms, String[] privacies) {
        Map<String, Integer> months = new HashMap<>();
        for (String term : terms) {
            months.put(term.substring(0, 1), Integer.parseInt(term.substring(2)));
        }
        return IntStream.rangeClosed(1, privacies.length).filter(number -> {
            String[] jar = privacies[number - 1].split(" ");
            return days(jar[0]) + months.get(jar[1]) * 28 <= days(today);
        }).toArray();
    }

    private int days(String date) {
        String[] parts = date.split(".");
        int months = Integer.parseInt(parts[0]) * 12 + Integer.parseInt(parts[1]);
        return months * 28 + Integer.parseInt(parts[2]);
    }
}
