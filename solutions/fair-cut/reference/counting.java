// Slide the cut along the string, moving one bead at a time from right to left.
// Time O(N) for N beads. Memory O(C) for C colours.

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class Solution {
    public int solution(int[] topping) {
        Map<Integer, Integer> right = new HashMap<>();
        for (int colour : topping) {
            right.put(colour, right.getOrDefault(colour, 0) + 1);
        }
        Set<Integer> left = new HashSet<>();
        int fairCuts = 0;
        for (int colour : topping) {
            left.add(colour);
            int remaining = right.get(colour) - 1;
            if (remaining == 0) {
                right.remove(colour); // size() would still count a key whose value is 0.
            } else {
                right.put(colour, remaining);
            }
            // After the last bead the right is empty, so that is never counted.
            if (left.size() == right.size()) {
                fairCuts++;
            }
        }
        return fairCuts;
    }
}
