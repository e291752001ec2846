// Turn every date into a count of days, so that dates add and compare as plain numbers.
// Time and memory: O(T + N) for T kinds and N jars.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    private static final int DAYS_IN_MONTH = 28;

    public int[] solution(String today, String[] terms, String[] privacies) {
        Map<String, Integer> daysKept = new HashMap<>();
        for (String term : terms) {
            String[] fields = term.split(" ");
            daysKept.put(fields[0], Integer.parseInt(fields[1]) * DAYS_IN_MONTH);
        }

        int now = dayNumber(today);
        List<Integer> expired = new ArrayList<>();
        for (int index = 0; index < privacies.length; index++) {
            String[] fields = privacies[index].split(" ");
            int firstBadDay = dayNumber(fields[0]) + daysKept.get(fields[1]);
            if (firstBadDay <= now) {
                expired.add(index + 1);
            }
        }
        return expired.stream().mapToInt(Integer::intValue).toArray();
    }

    private int dayNumber(String date) {
        // split takes a regular expression, in which a bare dot matches every character.
        String[] parts = date.split("\\.");
        int year = Integer.parseInt(parts[0]);
        int month = Integer.parseInt(parts[1]);
        int day = Integer.parseInt(parts[2]);
        return (year * 12 + month) * DAYS_IN_MONTH + day;
    }
}
