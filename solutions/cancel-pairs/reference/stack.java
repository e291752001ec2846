// Keep the surviving tiles on a stack. A new tile cancels an equal one on top.
// Time and memory: O(N).

import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(String s) {
        Deque<Character> survivors = new ArrayDeque<>();
        for (char tile : s.toCharArray()) {
            if (!survivors.isEmpty() && survivors.peek() == tile) {
                survivors.pop();
            } else {
                survivors.push(tile);
            }
        }
        return survivors.isEmpty() ? 1 : 0;
    }
}
