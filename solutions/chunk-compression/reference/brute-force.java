// Try every group size, and measure the shorthand from the runs of equal groups.
// Time: O(N^2) for N letters. Memory: O(N).

class Solution {
    public int solution(String s) {
        // A size above half the length repeats nothing, and leaves the row as it is.
        int shortest = s.length();
        for (int size = 1; size <= s.length() / 2; size++) {
            shortest = Math.min(shortest, shorthandLength(s, size));
        }
        return shortest;
    }

    private int shorthandLength(String row, int size) {
        int length = 0;
        int start = 0;
        while (start < row.length()) {
            String group = row.substring(start, Math.min(start + size, row.length()));
            int count = 0;
            while (row.startsWith(group, start)) {
                count++;
                start += group.length();
            }
            length += group.length();
            if (count > 1) {
                length += String.valueOf(count).length();
            }
        }
        return length;
    }
}
