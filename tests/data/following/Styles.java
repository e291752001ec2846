import java.awt.Point;
import java.util.*;

// Each method is one way to write a search. A comment marks the line of each that takes an item.
public class Styles {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    static int R, C, sr, sc;
    static char[][] board;
    static boolean[][] seen;
    static Queue<Cell> shared = new ArrayDeque<>();

    static class Cell {
        private final int moves, col, row;

        Cell(int row, int col, int moves) { this.row = row; this.col = col; this.moves = moves; }
    }

    static boolean fresh(int r, int c) {
        if (r < 0 || r >= R || c < 0 || c >= C || board[r][c] == '#' || seen[r][c]) return false;
        return seen[r][c] = true;
    }

    static void reset() {
        seen = new boolean[R][C];
        seen[sr][sc] = true;
    }

    static int arrays() {
        Queue<int[]> q = new LinkedList<>(Collections.singleton(new int[] {sr, sc, 0}));
        search:
        while (!q.isEmpty()) {
            int[] at = q.poll(); // BFS
            if (board[at[0]][at[1]] == 'G') return at[2];
            for (int i = 0; i < 4; i++) {
                if (fresh(at[0] + DR[i], at[1] + DC[i])) q.offer(new int[] {at[0] + DR[i], at[1] + DC[i], at[2] + 1});
                if (i == 3) continue search;
            }
        }
        return -1;
    }

    static void offer(int r, int c, int moves) {
        if (fresh(r, c)) shared.add(new Cell(r, c, moves));
    }

    static void objectsAndAHelper() {
        seen[sr][sc] = false;
        offer(sr, sc, 0);
        do {
            Cell at = shared.remove(); // BFS
            if (board[at.row][at.col] == 'G') break;
            for (int i = 0; i < 4; i++) offer(at.row + DR[i], at.col + DC[i], at.moves + 1);
        } while (!shared.isEmpty());
    }

    static void twoQueues() {
        Queue<Integer> xs = new LinkedList<>(), ys = new LinkedList<>();
        xs.add(sc);
        ys.add(sr);
        while (!xs.isEmpty()) {
            int x = xs.poll(), y = ys.poll(); // BFS
            if (board[y][x] == 'G') return;
            for (int i = 0; i < 4; i++) {
                if (!fresh(y + DR[i], x + DC[i])) continue;
                xs.add(x + DC[i]);
                ys.add(y + DR[i]);
            }
        }
    }

    static void popFromTheFrontByLevels() {
        LinkedList<Point> q = new LinkedList<>();
        q.add(new Point(sc + 1, sr + 1));
        while (!q.isEmpty())
            for (int size = q.size(); size > 0; size--) {
                int x = q.peek().x; // BFS
                int y = q.peek().y;
                q.pop();
                if (board[y - 1][x - 1] == 'G') return;
                for (int i = 0; i < 4; i++)
                    if (fresh(y - 1 + DR[i], x - 1 + DC[i])) q.add(new Point(x + DC[i], y + DR[i]));
            }
    }

    static void plainArray() {
        int[] q = new int[R * C];
        int head = 0, tail = 0;
        q[tail++] = sr * C + sc;
        while (head < tail) {
            int at = q[head++]; // BFS
            if (board[at / C][at % C] == 'G') return;
            for (int i = 0; i < 4; i++)
                if (fresh(at / C + DR[i], at % C + DC[i])) q[tail++] = at + DR[i] * C + DC[i];
        }
    }

    static void listsOfLevels() {
        List<List<Integer>> level = Arrays.asList(Arrays.asList(sr, sc));
        while (!level.isEmpty()) {
            List<List<Integer>> next = new ArrayList<>();
            for (List<Integer> at : level) { // BFS
                int r = at.get(0), c = at.get(1);
                if (board[r][c] == 'G') return;
                for (int i = 0; i < 4; i++)
                    if (fresh(r + DR[i], c + DC[i])) next.add(Arrays.asList(r + DR[i], c + DC[i]));
            }
            level = next;
        }
    }

    static List<Cell> spread(List<Cell> level) {
        List<Cell> next = new ArrayList<>();
        for (Cell at : level) { // BFS
            if (board[at.row][at.col] == 'G') return null;
            for (int i = 0; i < 4; i++)
                if (fresh(at.row + DR[i], at.col + DC[i])) next.add(new Cell(at.row + DR[i], at.col + DC[i], 0));
        }
        return next;
    }

    static boolean guardFirst(int depth, int c, int r) { // DFS
        if (depth > 0 && !fresh(r, c)) return false;
        else if (board[r][c] == 'G') return true;
        return guardFirst(depth + 1, c, r - 1) || guardFirst(depth + 1, c, r + 1)
            || guardFirst(depth + 1, c - 1, r) || guardFirst(depth + 1, c + 1, r);
    }

    boolean byObjects(Cell at) { // DFS
        if (board[at.row][at.col] == 'G') return true;
        for (int i = 0; i < 4; i++)
            if (fresh(at.row + DR[i], at.col + DC[i]) && this.byObjects(new Cell(at.row + DR[i], at.col + DC[i], 0))) return true;
        return false;
    }

    static void stack() {
        seen[sr][sc] = false;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {sr, sc});
        while (!stack.isEmpty()) {
            int[] at = stack.poll(); // DFS
            if (fresh(at[0], at[1])) {
                if (board[at[0]][at[1]] == 'G') return;
                for (int i = 3; i >= 0; i--) stack.push(new int[] {at[0] + DR[i], at[1] + DC[i]});
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        R = in.nextInt();
        C = in.nextInt();
        board = new char[R][];
        for (int r = 0; r < R; r++) {
            String row = in.next();
            board[r] = row.toCharArray();
            if (row.contains("S")) { sr = r; sc = row.indexOf('S'); }
        }
        reset(); System.out.println(arrays());
        reset(); objectsAndAHelper();
        reset(); twoQueues();
        reset(); popFromTheFrontByLevels();
        reset(); plainArray();
        reset(); listsOfLevels();
        reset();
        for (List<Cell> level = Arrays.asList(new Cell(sr, sc, 0)); level != null;) level = spread(level);
        reset(); guardFirst(0, sc, sr);
        reset(); new Styles().byObjects(new Cell(sr, sc, 0));
        reset(); stack();
    }
}
