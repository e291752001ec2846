// BFS over the amounts in the two jugs. Each state remembers the state and the action that led
// to it. One jug is always empty or full, so few states occur. Time and memory: O(A + B).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.StringTokenizer;

public class Main {
    private static class State {
        final int a;
        final int b;
        final State parent;
        final String action;

        State(int a, int b, State parent, String action) {
            this.a = a;
            this.b = b;
            this.parent = parent;
            this.action = action;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int fullA = Integer.parseInt(tokens.nextToken());
        int fullB = Integer.parseInt(tokens.nextToken());
        int target = Integer.parseInt(tokens.nextToken());

        State goal = search(fullA, fullB, target);
        if (goal == null) {
            System.out.println(-1);
            return;
        }
        Deque<String> actions = new ArrayDeque<>();
        for (State state = goal; state.parent != null; state = state.parent) {
            actions.addFirst(state.action);
        }
        StringBuilder output = new StringBuilder().append(actions.size());
        for (String action : actions) {
            output.append('\n').append(action);
        }
        System.out.println(output);
    }

    // Returns a nearest state that holds the target, or null if there is none.
    private static State search(int fullA, int fullB, int target) {
        // A table of all pairs would have 100 million cells, so a set holds each as one number.
        Set<Integer> seen = new HashSet<>();
        Queue<State> queue = new ArrayDeque<>();
        seen.add(0);
        queue.add(new State(0, 0, null, null));
        while (!queue.isEmpty()) {
            State state = queue.remove();
            if (state.a == target || state.b == target) {
                return state;
            }
            for (State next : successors(state, fullA, fullB)) {
                if (seen.add(next.a * (fullB + 1) + next.b)) {
                    queue.add(next);
                }
            }
        }
        return null;
    }

    private static State[] successors(State state, int fullA, int fullB) {
        int intoB = Math.min(state.a, fullB - state.b);
        int intoA = Math.min(state.b, fullA - state.a);
        return new State[] {
            new State(fullA, state.b, state, "fill A"),
            new State(state.a, fullB, state, "fill B"),
            new State(0, state.b, state, "empty A"),
            new State(state.a, 0, state, "empty B"),
            new State(state.a - intoB, state.b + intoB, state, "pour A B"),
            new State(state.a + intoA, state.b - intoA, state, "pour B A"),
        };
    }
}
