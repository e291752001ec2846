// Sort the numbers as text, with a before b when a + b reads larger than b + a.
// Time: O(N log N). Memory: O(N).

import java.util.Arrays;

class Solution {
    public String solution(int[] numbers) {
        String[] magnets = new String[numbers.length];
        for (int index = 0; index < numbers.length; index++) {
            magnets[index] = String.valueOf(numbers[index]);
        }
        // Both joins have the same length, so they compare as text just as they do as numbers.
        Arrays.sort(magnets, (a, b) -> (b + a).compareTo(a + b));
        // 0 sorts last, so it leads only if every magnet is 0.
        return magnets[0].equals("0") ? "0" : String.join("", magnets);
    }
}
