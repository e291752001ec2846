// Start a DFS, on a stack, at every island that is still unseen, and count the starts.
// A table of bridges suits so few islands. Time: O(N^2 + M). Memory: O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int islands = Integer.parseInt(tokens.nextToken());
        int bridges = Integer.parseInt(tokens.nextToken());
        boolean[][] joined = new boolean[islands + 1][islands + 1];
        for (int i = 0; i < bridges; i++) {
            tokens = new StringTokenizer(reader.readLine());
            int u = Integer.parseInt(tokens.nextToken());
            int v = Integer.parseInt(tokens.nextToken());
            joined[u][v] = true;
            joined[v][u] = true;
        }

        boolean[] seen = new boolean[islands + 1];
        int ports = 0;
        for (int start = 1; start <= islands; start++) {
            if (!seen[start]) {
                ports++;
                markGroup(joined, seen, start);
            }
        }
        System.out.println(ports);
    }

    private static void markGroup(boolean[][] joined, boolean[] seen, int start) {
        Deque<Integer> stack = new ArrayDeque<>();
        seen[start] = true;
        stack.push(start);
        while (!stack.isEmpty()) {
            int island = stack.pop();
            for (int other = 1; other < seen.length; other++) {
                if (joined[island][other] && !seen[other]) {
                    seen[other] = true;
                    stack.push(other);
                }
            }
        }
    }
}
