// DFS with a stack from chamber 1; recursion could go 100,000 calls deep.
// A tree has no cycle, so the only visited neighbour of a chamber is its parent.
// Time and memory O(N).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int chambers = Integer.parseInt(reader.readLine().trim());
        List<List<Integer>> tunnels = new ArrayList<>();
        for (int chamber = 0; chamber <= chambers; chamber++) {
            tunnels.add(new ArrayList<>());
        }
        for (int i = 0; i < chambers - 1; i++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            int a = Integer.parseInt(tokens.nextToken());
            int b = Integer.parseInt(tokens.nextToken());
            tunnels.get(a).add(b);
            tunnels.get(b).add(a);
        }

        int[] parent = new int[chambers + 1];
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(1);
        while (!stack.isEmpty()) {
            int chamber = stack.pop();
            for (int other : tunnels.get(chamber)) {
                if (other != parent[chamber]) {
                    parent[other] = chamber;
                    stack.push(other);
                }
            }
        }

        // One print is much faster than a println for each line.
        StringBuilder signs = new StringBuilder();
        for (int chamber = 2; chamber <= chambers; chamber++) {
            signs.append(parent[chamber]).append('\n');
        }
        System.out.print(signs);
    }
}
