// verdict: WA
// en: using split(" "), which drops the empty pieces at the end, and with them the last spaces
// ko: split(" ")이 끝의 빈 조각을 버려서 맨 뒤의 공백이 사라지는 풀이
class Solution {
    public String solution(String s) {
        String[] words = s.toLowerCase().split(" ");
        for (int i = 0; i < words.length; i++) {
            if (!words[i].isEmpty()) {
                words[i] = words[i].substring(0, 1).toUpperCase() + words[i].substring(1);
            }
        }
        return String.join(" ", words);
    }
}
