// Count the brackets that are still open: the height of a stack of '('.
// Time: O(N). Memory: O(1).

class Solution {
    public boolean solution(String s) {
        int stillOpen = 0;
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '(') {
                stillOpen++;
            } else if (stillOpen == 0) {
                return false; // A later '(' cannot be this bracket's partner.
            } else {
                stillOpen--;
            }
        }
        return stillOpen == 0;
    }
}
