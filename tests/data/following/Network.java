package graphs;

public class Solution {
    private boolean[] seen;

    private void visit(int[][] computers, int a) {
        seen[a] = true;
        for (int b = seen.length - 1; b >= 0; b--) if (computers[a][b] == 1 && !seen[b]) visit(computers, b);
    }

    public int solution(int n, int[][] computers) {
        seen = new boolean[n];
        int count = 0;
        for (int a = 0; a < n; a++) {
            if (seen[a]) continue;
            visit(computers, a);
            count++;
        }
        return count;
    }
} // The file ends with a comment, and with no line break.