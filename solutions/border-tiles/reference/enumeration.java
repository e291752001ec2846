// The border fixes width + height, so try each height until the inside is right too.
// Time: O(brown). Memory: O(1).

class Solution {
    public int[] solution(int brown, int yellow) {
        // Adding up the four sides counts each corner twice: brown = 2 * (w + h) - 4.
        int widthPlusHeight = (brown + 4) / 2;
        for (int height = 3; height <= widthPlusHeight / 2; height++) {
            int width = widthPlusHeight - height;
            if ((width - 2) * (height - 2) == yellow) {
                return new int[] {width, height};
            }
        }
        throw new IllegalArgumentException("the counts always come from a real courtyard");
    }
}
