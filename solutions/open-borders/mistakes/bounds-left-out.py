# verdict: WA
# en: keeping a gate shut when the difference is exactly L or exactly R
# ko: 차이가 정확히 L이거나 정확히 R일 때 문을 열지 않는 풀이
n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def find_group(start_r, start_c, seen):
    seen[start_r][start_c] = True
    group = [(start_r, start_c)]
    for r, c in group:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and not seen[y][x]:
                if low < abs(grid[y][x] - grid[r][c]) < high:
                    seen[y][x] = True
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
