package steps;

import java.io.*;
import java.util.*;

public class Forms {
    static int touched;
    enum Side { LEFT; Side() { int unused = 0; } }
    static class Base { final int x; Base(int x) { this.x = x; } }
    static class Point extends Base implements Comparable<Point> {
        final int y;
        Point(int x, int y) { super(x); this.y = Math.abs(y); }
        public int compareTo(Point other) { return y - other.y; }
        public String toString() { touched++; return "p"; }
    }
    static int fib(int n) {
        if (n < 2) return n;
        return fib(n - 1) + fib(n - 2);
    }
    static long forever() { while (true) { if (touched == 0) return 1; } }
    static void spin() { for (;;) { return; } }
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String line;
        int n = 0, late, never;
        while ((line = in.readLine()) != null) n = Integer.parseInt(line);
        int[][] grid = new int[2][3];
        Queue<int[]> queue = new LinkedList<>();
        Deque<Integer> stack = new ArrayDeque<>();
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> { return a - b; });
        Map<String, Integer> ages = new HashMap<>();
        Set<Integer> seen = new TreeSet<>(Arrays.asList(4));
        String word = "한글 \"a\"";
        Point point = new Point(1, 2);
        Iterator<Integer> lazy = Arrays.asList(0, 2, 4).iterator();
        List<Object> ring = new ArrayList<>();
        ring.add(ring);
        ages.put("kim", 3); stack.push(7); stack.push(8); queue.add(new int[] {0, 1});
        for (int value : new int[] {3, 1, 2}) heap.add(value);
        outer: while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int i = 0, j; i < 2; i++) if (i == 1) continue outer; else grid[cell[0]][cell[1]] = fib(n);
        }
        if (n > 1) late = 1; else late = 2;
        switch (late) { case 0: int inner = 1; break; case 1: inner = 2; default: spin(); }
        do stack.push(stack.pop() + (int) forever()); while (false);
        int[] sum = {0};
        lazy.forEachRemaining(value -> { sum[0] += value; });
        new Runnable() { public void run() { System.out.println("first " + sum[0]); } }.run();
        try { late = 1 / (late - 1); } catch (ArithmeticException e) { queue.add(new int[] {1, 2}); }
        System.out.println("second " + touched); // here
    }
}
