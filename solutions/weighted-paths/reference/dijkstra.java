// Dijkstra's algorithm: the earliest arrival in the heap settles its station for good.
// Later arrivals at a settled station are dropped. Time: O(V + E log E). Memory: O(V + E).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    private static final int UNREACHED = Integer.MAX_VALUE;

    /** A ride to a station: one line, or in the heap the whole way from the start. */
    private static class Ride {
        final int station;
        final int minutes;

        Ride(int station, int minutes) {
            this.station = station;
            this.minutes = minutes;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int stations = Integer.parseInt(tokens.nextToken());
        int count = Integer.parseInt(tokens.nextToken());
        int start = Integer.parseInt(reader.readLine().trim());
        List<List<Ride>> lines = new ArrayList<>();
        for (int station = 0; station <= stations; station++) {
            lines.add(new ArrayList<>());
        }
        for (int line = 0; line < count; line++) {
            tokens = new StringTokenizer(reader.readLine());
            int from = Integer.parseInt(tokens.nextToken());
            int to = Integer.parseInt(tokens.nextToken());
            int minutes = Integer.parseInt(tokens.nextToken());
            lines.get(from).add(new Ride(to, minutes));
        }

        int[] least = leastTimes(lines, start);
        StringBuilder output = new StringBuilder();
        for (int station = 1; station <= stations; station++) {
            output.append(least[station] == UNREACHED ? "INF" : String.valueOf(least[station]));
            output.append('\n');
        }
        System.out.print(output);
    }

    private static int[] leastTimes(List<List<Ride>> lines, int start) {
        int[] least = new int[lines.size()];
        Arrays.fill(least, UNREACHED);
        least[start] = 0;
        PriorityQueue<Ride> heap =
                new PriorityQueue<>(Comparator.comparingInt(ride -> ride.minutes));
        heap.add(new Ride(start, 0));
        while (!heap.isEmpty()) {
            Ride arrival = heap.remove();
            if (arrival.minutes > least[arrival.station]) {
                continue; // A faster way was found after this one was queued.
            }
            for (Ride line : lines.get(arrival.station)) {
                int minutes = arrival.minutes + line.minutes;
                if (minutes < least[line.station]) {
                    least[line.station] = minutes;
                    heap.add(new Ride(line.station, minutes));
                }
            }
        }
        return least;
    }
}
