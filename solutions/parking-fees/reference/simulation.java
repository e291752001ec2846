// Replay the log to add up each boat's minutes, and only then work out the bills.
// Time: O(N log N) for N records. Memory: O(N).

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

class Solution {
    private static final int LAST_MINUTE = 23 * 60 + 59;

    public int[] solution(int[] fees, String[] records) {
        Map<String, Integer> insideSince = new HashMap<>();
        // A TreeMap keeps its keys sorted, and four-digit numbers sort rightly as text.
        Map<String, Integer> total = new TreeMap<>();
        for (String entry : records) {
            String[] fields = entry.split(" ");
            int now = minutesSinceMidnight(fields[0]);
            String boat = fields[1];
            if (fields[2].equals("IN")) {
                insideSince.put(boat, now);
            } else {
                total.merge(boat, now - insideSince.remove(boat), Integer::sum);
            }
        }
        for (Map.Entry<String, Integer> stay : insideSince.entrySet()) {
            total.merge(stay.getKey(), LAST_MINUTE - stay.getValue(), Integer::sum);
        }
        return total.values().stream().mapToInt(minutes -> bill(minutes, fees)).toArray();
    }

    private int minutesSinceMidnight(String time) {
        String[] parts = time.split(":");
        return Integer.parseInt(parts[0]) * 60 + Integer.parseInt(parts[1]);
    }

    private int bill(int minutes, int[] fees) {
        int baseTime = fees[0];
        int baseFee = fees[1];
        int unitTime = fees[2];
        int unitFee = fees[3];
        int extra = Math.max(0, minutes - baseTime);
        int units = (extra + unitTime - 1) / unitTime; // Division that rounds up.
        return baseFee + units * unitFee;
    }
}
