// Topological sort with a queue (Kahn's algorithm). A float joins the queue once every float
// that must be ahead of it has left. Time and memory: O(N + M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int floats = Integer.parseInt(tokens.nextToken());
        int rules = Integer.parseInt(tokens.nextToken());
        List<List<Integer>> behind = new ArrayList<>();
        for (int number = 0; number <= floats; number++) {
            behind.add(new ArrayList<>());
        }
        int[] waitsFor = new int[floats + 1];
        for (int rule = 0; rule < rules; rule++) {
            tokens = new StringTokenizer(reader.readLine());
            int front = Integer.parseInt(tokens.nextToken());
            int back = Integer.parseInt(tokens.nextToken());
            behind.get(front).add(back);
            waitsFor[back]++;
        }

        Queue<Integer> queue = new ArrayDeque<>();
        for (int number = 1; number <= floats; number++) {
            if (waitsFor[number] == 0) {
                queue.add(number);
            }
        }
        StringJoiner order = new StringJoiner(" ");
        while (!queue.isEmpty()) {
            int front = queue.remove();
            order.add(String.valueOf(front));
            for (int back : behind.get(front)) {
                waitsFor[back]--;
                if (waitsFor[back] == 0) {
                    queue.add(back);
                }
            }
        }
        System.out.println(order);
    }
}
