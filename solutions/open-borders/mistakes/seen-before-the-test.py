# verdict: WA
# en: marking a pen as seen even when its gate stays shut, so that it cannot join by another gate
# ko: 문이 열리지 않은 우리에도 방문 표시를 해서, 그 우리가 다른 문으로 이어지지 못하는 풀이
n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def find_group(start_r, start_c, seen):
    seen[start_r][start_c] = True
    group = [(start_r, start_c)]
    for r, c in group:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and not seen[y][x]:
                seen[y][x] = True
                if low <= abs(grid[y][x] - grid[r][c]) <= high:
                    group.append((y, x))
    return group


days = 0
while True:
    seen = [[False] * n for _ in range(n)]
    groups = [find_group(r, c, seen) for r in range(n) for c in range(n) if not seen[r][c]]
    groups = [group for group in groups if len(group) > 1]
    if not groups:
        break
    for group in groups:
        share = sum(grid[r][c] for r, c in group) // len(group)
        for r, c in group:
            grid[r][c] = share
    days += 1
print(days)
