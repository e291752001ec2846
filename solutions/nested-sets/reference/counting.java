// Of N guests, the first is in N records, the second in N - 1, and so on. So a ticket's count
// gives its place. Time: O(L) for L characters. Memory: O(N).

import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

class Solution {
    public int[] solution(String s) {
        Map<Integer, Integer> appearances = new HashMap<>();
        // Each of the three characters is a separator, and no empty token is returned.
        StringTokenizer numbers = new StringTokenizer(s, "{},");
        while (numbers.hasMoreTokens()) {
            appearances.merge(Integer.parseInt(numbers.nextToken()), 1, Integer::sum);
        }

        int guests = appearances.size();
        int[] order = new int[guests];
        for (Map.Entry<Integer, Integer> entry : appearances.entrySet()) {
            order[guests - entry.getValue()] = entry.getKey();
        }
        return order;
    }
}
