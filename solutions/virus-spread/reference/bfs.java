// BFS from person 1; everyone else who is reached catches the cold.
// Time and memory O(N + M).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int people = Integer.parseInt(reader.readLine().trim());
        int pairs = Integer.parseInt(reader.readLine().trim());
        List<List<Integer>> contacts = new ArrayList<>();
        for (int person = 0; person <= people; person++) {
            contacts.add(new ArrayList<>());
        }
        for (int i = 0; i < pairs; i++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            int a = Integer.parseInt(tokens.nextToken());
            int b = Integer.parseInt(tokens.nextToken());
            contacts.get(a).add(b);
            contacts.get(b).add(a);
        }

        boolean[] sick = new boolean[people + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        sick[1] = true;
        queue.add(1);
        int caught = 0;
        while (!queue.isEmpty()) {
            int person = queue.remove();
            for (int other : contacts.get(person)) {
                if (!sick[other]) {
                    // Mark on the way in, so that nobody is queued twice.
                    sick[other] = true;
                    caught++;
                    queue.add(other);
                }
            }
        }
        System.out.println(caught);
    }
}
