import java.util.*;

public class Main {
    static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        char[][] maze = new char[rows][];
        for (int r = 0; r < rows; r++) maze[r] = in.next().toCharArray();
        Queue<int[]> queue = new ArrayDeque<>();
        int first = 0; // HERE
        queue.add(new int[] {0, 0, first});
        maze[0][0] = '0';
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) System.out.println(at[2]);
            for (int d = 0; d < 4; d++) {
                int r = at[0] + dr[d], c = at[1] + dc[d];
                if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c] == '0') continue;
                maze[r][c] = '0';
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
    }
}
