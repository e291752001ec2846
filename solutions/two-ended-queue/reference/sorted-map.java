// A sorted map gives both of its ends. It counts the cards of each number, since a number
// can repeat. Time: O(N log N). Memory: O(N).

import java.util.TreeMap;

class Solution {
    public int[] solution(String[] operations) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        for (String operation : operations) {
            if (operation.charAt(0) == 'I') {
                counts.merge(Integer.parseInt(operation.substring(2)), 1, Integer::sum);
            } else if (!counts.isEmpty()) {
                int number = operation.equals("D 1") ? counts.lastKey() : counts.firstKey();
                int left = counts.get(number) - 1;
                if (left == 0) {
                    counts.remove(number);
                } else {
                    counts.put(number, left);
                }
            }
        }
        if (counts.isEmpty()) {
            return new int[] {0, 0};
        }
        return new int[] {counts.lastKey(), counts.firstKey()};
    }
}
