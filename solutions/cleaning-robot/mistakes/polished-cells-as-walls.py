# verdict: WA
# en: marking a polished cell with the same 1 as a wall, so that the robot cannot back over it
# ko: 닦은 칸을 벽과 똑같이 1로 표시해서 그 칸으로 후진하지 못하는 풀이
n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

grid[r][c] = 1
count = 1
while True:
    for _ in range(4):
        d = (d + 3) % 4
        if grid[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
            grid[r][c] = 1
            count += 1
            break
    else:
        if grid[r - dr[d]][c - dc[d]] == 1:
            break
        r, c = r - dr[d], c - dc[d]
print(count)
