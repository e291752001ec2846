# verdict: WA
# en: adding 1 to the direction, which turns right instead of left
# ko: 방향에 1을 더해서 왼쪽이 아니라 오른쪽으로 도는 풀이
n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

grid[r][c] = 2
count = 1
while True:
    for _ in range(4):
        d = (d + 1) % 4
        if grid[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
            grid[r][c] = 2
            count += 1
            break
    else:
        if grid[r - dr[d]][c - dc[d]] == 1:
            break
        r, c = r - dr[d], c - dc[d]
print(count)
