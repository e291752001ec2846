// Breadth-first search in which a node is a position and an edge is one move.
// Some fastest route stays within 0..LAST. Time and memory: O(LAST).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int LAST = 100_000;
    private static final int UNSEEN = -1;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int start = Integer.parseInt(tokens.nextToken());
        int goal = Integer.parseInt(tokens.nextToken());

        int[] seconds = new int[LAST + 1];
        Arrays.fill(seconds, UNSEEN);
        seconds[start] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        // Single steps reach every position, so the queue cannot run dry first.
        while (seconds[goal] == UNSEEN) {
            int position = queue.remove();
            for (int next : new int[] {position - 1, position + 1, 2 * position}) {
                if (0 <= next && next <= LAST && seconds[next] == UNSEEN) {
                    seconds[next] = seconds[position] + 1;
                    queue.add(next);
                }
            }
        }
        System.out.println(seconds[goal]);
    }
}
