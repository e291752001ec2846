# verdict: WA
# en: letting water that is shut in by ice melt the ice too
# ko: 얼음에 갇힌 물도 얼음을 녹인다고 보는 풀이
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def around(r, c):
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


hours = 0
while any(1 in row for row in grid):
    warm = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == 0}
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            if grid[r][c] == 1 and sum(cell in warm for cell in around(r, c)) >= 2:
                grid[r][c] = 0
    hours += 1
print(hours)
