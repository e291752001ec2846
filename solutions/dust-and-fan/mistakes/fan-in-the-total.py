# verdict: WA
# en: adding the two -1 cells of the fan to the total
# ko: 집진기가 있는 두 칸의 -1까지 합에 더하는 풀이
rows, cols, seconds = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
top = [row[0] for row in grid].index(-1)
bottom = top + 1

for _ in range(seconds):
    old = [row[:] for row in grid]
    for r in range(rows):
        for c in range(cols):
            share = old[r][c] // 5
            if share > 0:
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and old[y][x] != -1:
                        grid[y][x] += share
                        grid[r][c] -= share

    for r in range(top - 1, 0, -1):
        grid[r][0] = grid[r - 1][0]
    for c in range(cols - 1):
        grid[0][c] = grid[0][c + 1]
    for r in range(top):
        grid[r][cols - 1] = grid[r + 1][cols - 1]
    for c in range(cols - 1, 1, -1):
        grid[top][c] = grid[top][c - 1]
    grid[top][1] = 0

    for r in range(bottom + 1, rows - 1):
        grid[r][0] = grid[r + 1][0]
    for c in range(cols - 1):
        grid[rows - 1][c] = grid[rows - 1][c + 1]
    for r in range(rows - 1, bottom, -1):
        grid[r][cols - 1] = grid[r - 1][cols - 1]
    for c in range(cols - 1, 1, -1):
        grid[bottom][c] = grid[bottom][c - 1]
    grid[bottom][1] = 0

print(sum(map(sum, grid)))
