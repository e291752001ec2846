# verdict: WA
# en: melting ice that touches warm water on only one side
# ko: 따뜻한 물에 한 변만 닿은 얼음도 녹이는 풀이
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def around(r, c):
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def warm_water():
    warm = {(0, 0)}
    stack = [(0, 0)]
    while stack:
        for y, x in around(*stack.pop()):
            if 0 <= y < n and 0 <= x < m and grid[y][x] == 0 and (y, x) not in warm:
                warm.add((y, x))
                stack.append((y, x))
    return warm


hours = 0
while any(1 in row for row in grid):
    warm = warm_water()
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            if grid[r][c] == 1 and sum(cell in warm for cell in around(r, c)) >= 1:
                grid[r][c] = 0
    hours += 1
print(hours)
