// BFS from a, with a table of distances that is also the visited marks.
// Time and memory O(n).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    // Also the answer for plants that are not related.
    private static final int UNREACHED = -1;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int plants = Integer.parseInt(reader.readLine().trim());
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int a = Integer.parseInt(tokens.nextToken());
        int b = Integer.parseInt(tokens.nextToken());
        int records = Integer.parseInt(reader.readLine().trim());
        List<List<Integer>> relatives = new ArrayList<>();
        for (int plant = 0; plant <= plants; plant++) {
            relatives.add(new ArrayList<>());
        }
        for (int i = 0; i < records; i++) {
            tokens = new StringTokenizer(reader.readLine());
            int parent = Integer.parseInt(tokens.nextToken());
            int child = Integer.parseInt(tokens.nextToken());
            // A step may go up as well as down.
            relatives.get(parent).add(child);
            relatives.get(child).add(parent);
        }

        int[] distance = new int[plants + 1];
        Arrays.fill(distance, UNREACHED);
        Queue<Integer> queue = new ArrayDeque<>();
        distance[a] = 0;
        queue.add(a);
        while (!queue.isEmpty()) {
            int plant = queue.remove();
            for (int other : relatives.get(plant)) {
                if (distance[other] == UNREACHED) {
                    distance[other] = distance[plant] + 1;
                    queue.add(other);
                }
            }
        }
        System.out.println(distance[b]);
    }
}
