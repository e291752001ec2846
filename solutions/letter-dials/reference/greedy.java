// Turn each letter the shorter way, and try each run of As as the cursor's gap.
// Time: O(n^2) for n letters. Memory: O(1).

class Solution {
    public int solution(String name) {
        int length = name.length();
        int letterPresses = 0;
        for (int place = 0; place < length; place++) {
            int ups = name.charAt(place) - 'A';
            letterPresses += Math.min(ups, 26 - ups);
        }

        int fewestMoves = length - 1;
        for (int right = 0; right < length; right++) {
            // What is still to set after this run of As is reached by going left.
            int gapEnd = right + 1;
            while (gapEnd < length && name.charAt(gapEnd) == 'A') {
                gapEnd++;
            }
            int left = length - gapEnd;
            // The side that is visited first is walked twice.
            fewestMoves = Math.min(fewestMoves, Math.min(2 * right + left, right + 2 * left));
        }
        return letterPresses + fewestMoves;
    }
}
