// Number the keys 0 to 11 in reading order, so that key / 3 is the row and key % 3 the column,
// and follow the rules one digit at a time. Time and memory: O(N) for N digits.

class Solution {
    private static final String KEYPAD = "123456789*0#";

    public String solution(int[] numbers, String hand) {
        int left = KEYPAD.indexOf('*');
        int right = KEYPAD.indexOf('#');
        StringBuilder thumbs = new StringBuilder();
        for (int digit : numbers) {
            int key = KEYPAD.indexOf(String.valueOf(digit));
            if (usesLeft(key, left, right, hand)) {
                left = key;
                thumbs.append('L');
            } else {
                right = key;
                thumbs.append('R');
            }
        }
        return thumbs.toString();
    }

    private boolean usesLeft(int key, int left, int right, String hand) {
        int column = key % 3;
        if (column != 1) {
            return column == 0;
        }
        int fromLeft = distance(left, key);
        int fromRight = distance(right, key);
        return fromLeft == fromRight ? hand.equals("left") : fromLeft < fromRight;
    }

    private int distance(int from, int to) {
        return Math.abs(from / 3 - to / 3) + Math.abs(from % 3 - to % 3);
    }
}
