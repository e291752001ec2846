// Seat one pupil of each component, then give every rival the other bus by BFS. That fails exactly
// when two rivals get the same bus. Time and memory: O(V + E) for each school.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    private static final int NO_BUS = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int schools = Integer.parseInt(reader.readLine().trim());
        for (int school = 0; school < schools; school++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            int pupils = Integer.parseInt(tokens.nextToken());
            int pairs = Integer.parseInt(tokens.nextToken());
            List<List<Integer>> rivals = new ArrayList<>();
            for (int pupil = 0; pupil <= pupils; pupil++) {
                rivals.add(new ArrayList<>());
            }
            for (int i = 0; i < pairs; i++) {
                tokens = new StringTokenizer(reader.readLine());
                int u = Integer.parseInt(tokens.nextToken());
                int v = Integer.parseInt(tokens.nextToken());
                rivals.get(u).add(v);
                rivals.get(v).add(u);
            }
            System.out.println(canSplit(rivals, pupils) ? "YES" : "NO");
        }
    }

    private static boolean canSplit(List<List<Integer>> rivals, int pupils) {
        // The buses are 1 and -1, so that a minus sign gives the other one.
        int[] bus = new int[pupils + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        for (int start = 1; start <= pupils; start++) {
            if (bus[start] != NO_BUS) {
                continue;
            }
            bus[start] = 1;
            queue.add(start);
            while (!queue.isEmpty()) {
                int pupil = queue.remove();
                for (int rival : rivals.get(pupil)) {
                    if (bus[rival] == NO_BUS) {
                        bus[rival] = -bus[pupil];
                        queue.add(rival);
                    } else if (bus[rival] == bus[pupil]) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
