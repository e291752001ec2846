// Dijkstra's algorithm: always go on from the unfinished position with the least time.
// A fastest route never leaves 0..LAST. Time: O(LAST log LAST). Memory: O(LAST).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    private static final int LAST = 100_000;

    private static class Arrival {
        final int position;
        final int seconds;

        Arrival(int position, int seconds) {
            this.position = position;
            this.seconds = seconds;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int start = Integer.parseInt(tokens.nextToken());
        int goal = Integer.parseInt(tokens.nextToken());
        System.out.println(fewestSeconds(start, goal));
    }

    private static int fewestSeconds(int start, int goal) {
        boolean[] finished = new boolean[LAST + 1];
        PriorityQueue<Arrival> heap =
                new PriorityQueue<>(Comparator.comparingInt(arrival -> arrival.seconds));
        heap.add(new Arrival(start, 0));
        // Walking alone reaches the goal, so the heap cannot run out before then.
        while (true) {
            Arrival here = heap.remove();
            if (here.position == goal) {
                return here.seconds;
            }
            if (here.position < 0 || here.position > LAST || finished[here.position]) {
                continue;
            }
            finished[here.position] = true;
            heap.add(new Arrival(here.position * 2, here.seconds));
            heap.add(new Arrival(here.position - 1, here.seconds + 1));
            heap.add(new Arrival(here.position + 1, here.seconds + 1));
        }
    }
}
