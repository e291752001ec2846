// DFS by recursion and BFS with a queue, side by side.
// Time O(N + M log M), memory O(N + M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.StringTokenizer;

public class Main {
    private static void depthFirst(
            List<List<Integer>> graph, int room, boolean[] seen, StringJoiner order) {
        seen[room] = true;
        order.add(String.valueOf(room));
        for (int other : graph.get(room)) {
            if (!seen[other]) {
                depthFirst(graph, other, seen, order);
            }
        }
    }

    private static StringJoiner breadthFirst(List<List<Integer>> graph, int start) {
        StringJoiner order = new StringJoiner(" ");
        boolean[] seen = new boolean[graph.size()];
        Queue<Integer> queue = new ArrayDeque<>();
        seen[start] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            int room = queue.remove();
            order.add(String.valueOf(room));
            for (int other : graph.get(room)) {
                if (!seen[other]) {
                    // Mark on the way in, so that no room is queued twice.
                    seen[other] = true;
                    queue.add(other);
                }
            }
        }
        return order;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int rooms = Integer.parseInt(tokens.nextToken());
        int corridors = Integer.parseInt(tokens.nextToken());
        int start = Integer.parseInt(tokens.nextToken());

        List<List<Integer>> graph = new ArrayList<>();
        for (int room = 0; room <= rooms; room++) {
            graph.add(new ArrayList<>());
        }
        for (int i = 0; i < corridors; i++) {
            tokens = new StringTokenizer(reader.readLine());
            int a = Integer.parseInt(tokens.nextToken());
            int b = Integer.parseInt(tokens.nextToken());
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        // Both visitors try the lowest number first.
        for (List<Integer> neighbours : graph) {
            Collections.sort(neighbours);
        }

        StringJoiner depthOrder = new StringJoiner(" ");
        depthFirst(graph, start, new boolean[rooms + 1], depthOrder);
        System.out.println(depthOrder);
        System.out.println(breadthFirst(graph, start));
    }
}
