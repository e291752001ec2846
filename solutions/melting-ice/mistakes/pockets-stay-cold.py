# verdict: WA
# en: finding the warm water only once and then adding the melted cells, so that an opened pocket stays cold
# ko: 따뜻한 물을 처음에 한 번만 찾고 녹은 칸만 더해서, 갇혀 있던 물이 바깥과 이어져도 차가운 채로 남는 풀이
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
warm = warm_water()
while True:
    melted = []
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            if grid[r][c] == 1 and sum(cell in warm for cell in around(r, c)) >= 2:
                melted.append((r, c))
    if not melted:
        break
    for r, c in melted:
        grid[r][c] = 0
        warm.add((r, c))
    hours += 1
print(hours)
