import java.util.*;

public class Main {
    static int[] dy = {-1, 1, 0, 0}, dx = {0, 0, -1, 1};
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] maze = new char[n][];
        for (int i = 0; i < n; i++) maze[i] = in.next().toCharArray();
        int[][] dist = new int[n][m];
        dist[0][0] = 1;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int y = r + dy[d], x = c + dx[d];
                if (y < 0 || x < 0 || y >= n || x >= m || maze[y][x] != '1' || dist[y][x] > 0) continue;
                dist[y][x] = dist[r][c] + 1;
                queue.add(new int[] {y, x});
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}
