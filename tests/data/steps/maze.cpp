#include <cstdio>
#include <queue>
struct Cell { int r, c; };
char maze[101][102];
int n, m, dist[101][101], dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", maze[i]);
    std::queue<Cell> queue;
    queue.push({0, 0});
    dist[0][0] = 1;
    while (!queue.empty()) {
        int r = queue.front().r, c = queue.front().c;
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int y = r + dy[d], x = c + dx[d];
            if (y < 0 || x < 0 || maze[y][x] != '1' || dist[y][x]) continue;
            dist[y][x] = dist[r][c] + 1;
            queue.push({y, x});
        }
    }
    printf("%d\n", dist[n - 1][m - 1]);
}
