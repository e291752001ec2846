// Try every start, and check its reading with a stack of the closing brackets that are due.
// Time: O(N^2). Memory: O(N).

import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(String s) {
        int count = 0;
        for (int start = 0; start < s.length(); start++) {
            if (isBalanced(s.substring(start) + s.substring(0, start))) {
                count++;
            }
        }
        return count;
    }

    private boolean isBalanced(String reading) {
        Deque<Character> due = new ArrayDeque<>();
        for (char bracket : reading.toCharArray()) {
            if (bracket == '(') {
                due.push(')');
            } else if (bracket == '[') {
                due.push(']');
            } else if (bracket == '{') {
                due.push('}');
            } else if (due.isEmpty() || due.pop() != bracket) {
                return false;
            }
        }
        return due.isEmpty();
    }
}
