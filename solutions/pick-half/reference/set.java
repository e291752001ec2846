// Count the designs with a set; you get them all, unless your half is full first.
// Time and memory O(N).

import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int[] nums) {
        Set<Integer> designs = new HashSet<>();
        for (int design : nums) {
            designs.add(design);
        }
        int stickersKept = nums.length / 2;
        return Math.min(designs.size(), stickersKept);
    }
}
