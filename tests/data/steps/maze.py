n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = [(0, 0)]
while queue:
    r, c = queue.pop(0)
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(dist[n - 1][m - 1])
