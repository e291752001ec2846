// A box ends with one upright bar or two flat ones, so add the two previous counts.
// Time: O(n). Memory: O(1).

class Solution {
    private static final int MODULUS = 1_000_000_007;

    public int solution(int n) {
        int previous = 1; // The ways for 0 columns.
        int current = 1; // The ways for 1 column.
        for (int columns = 2; columns <= n; columns++) {
            // The sum of two remainders still fits in an int.
            int next = (previous + current) % MODULUS;
            previous = current;
            current = next;
        }
        return current;
    }
}
