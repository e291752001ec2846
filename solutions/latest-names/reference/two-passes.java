// First find the last nickname of each ID, and only then write the lines.
// Time and memory O(N) for N records.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public String[] solution(String[] record) {
        Map<String, String> lastNickname = new HashMap<>();
        for (String line : record) {
            String[] words = line.split(" ");
            // Enter sets a nickname too, and a later one replaces an earlier one.
            if (!words[0].equals("Leave")) {
                lastNickname.put(words[1], words[2]);
            }
        }

        List<String> board = new ArrayList<>();
        for (String line : record) {
            String[] words = line.split(" ");
            String action = words[0];
            String nickname = lastNickname.get(words[1]);
            if (action.equals("Enter")) {
                board.add(nickname + "님이 들어왔습니다.");
            } else if (action.equals("Leave")) {
                board.add(nickname + "님이 나갔습니다.");
            }
        }
        return board.toArray(new String[0]);
    }
}
