// Follow the commands, and keep the cleared streets in a set, each under a single name.
// Time and memory: O(N) for N commands.

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    private static final int BORDER = 5;
    private static final String COMMANDS = "UDRL";
    private static final int[] DX = {0, 0, 1, -1};
    private static final int[] DY = {1, -1, 0, 0};

    public int solution(String dirs) {
        // Lists are compared by their contents. Arrays are not, so int[] would not do.
        Set<List<Integer>> cleared = new HashSet<>();
        int x = 0;
        int y = 0;
        for (char command : dirs.toCharArray()) {
            int direction = COMMANDS.indexOf(command);
            int nextX = x + DX[direction];
            int nextY = y + DY[direction];
            if (Math.abs(nextX) > BORDER || Math.abs(nextY) > BORDER) {
                continue;
            }
            // Twice the midpoint names the street, and is the same in both directions.
            cleared.add(Arrays.asList(x + nextX, y + nextY));
            x = nextX;
            y = nextY;
        }
        return cleared.size();
    }
}
