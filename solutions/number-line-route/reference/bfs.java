// Breadth-first search in which each position remembers the one that it was reached from.
// Following those back from the goal gives the route. Time and memory: O(LAST).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.StringTokenizer;

public class Main {
    private static final int LAST = 100_000;
    private static final int UNSEEN = -1; // Not 0, which is a position.

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int start = Integer.parseInt(tokens.nextToken());
        int goal = Integer.parseInt(tokens.nextToken());

        int[] parent = new int[LAST + 1];
        Arrays.fill(parent, UNSEEN);
        parent[start] = start;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (parent[goal] == UNSEEN) {
            int position = queue.remove();
            for (int next : new int[] {position - 1, position + 1, 2 * position}) {
                if (0 <= next && next <= LAST && parent[next] == UNSEEN) {
                    parent[next] = position;
                    queue.add(next);
                }
            }
        }

        Deque<Integer> route = new ArrayDeque<>();
        for (int position = goal; position != start; position = parent[position]) {
            route.addFirst(position);
        }
        route.addFirst(start);
        // The route can have 100,001 positions, too many to join with + or print one by one.
        StringJoiner line = new StringJoiner(" ");
        for (int position : route) {
            line.add(Integer.toString(position));
        }
        System.out.println(route.size() - 1);
        System.out.println(line);
    }
}
