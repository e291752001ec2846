// Turn every print so that its longer side runs the same way, then take both maxima.
// Time: O(N) for N prints. Memory: O(1).

class Solution {
    public int solution(int[][] sizes) {
        int caseLength = 0;
        int caseWidth = 0;
        for (int[] sides : sizes) {
            int longer = Math.max(sides[0], sides[1]);
            int shorter = Math.min(sides[0], sides[1]);
            caseLength = Math.max(caseLength, longer);
            caseWidth = Math.max(caseWidth, shorter);
        }
        return caseLength * caseWidth;
    }
}
