# verdict: WA
# en: going straight on when the cell ahead is dull, though the robot must turn first
# ko: 먼저 회전해야 하는데, 앞 칸이 닦지 않은 칸이면 그대로 전진하는 풀이
n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

grid[r][c] = 2
count = 1
while True:
    for _ in range(4):
        if grid[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
            grid[r][c] = 2
            count += 1
            break
        d = (d + 3) % 4
    else:
        if grid[r - dr[d]][c - dc[d]] == 1:
            break
        r, c = r - dr[d], c - dc[d]
print(count)
