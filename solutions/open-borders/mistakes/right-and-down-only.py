# verdict: WA
# en: searching only right and down, which splits a group that bends back up or to the left
# ko: 오른쪽과 아래로만 탐색해서, 위나 왼쪽으로 꺾이는 묶음을 여러 개로 쪼개는 풀이
n, low, high = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def find_group(start_r, start_c, seen):
    seen[start_r][start_c] = True
    group = [(start_r, start_c)]
    for r, c in group:
        for y, x in ((r + 1, c), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and not seen[y][x]:
                if low <= abs(grid[y][x] - grid[r][c]) <= high:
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
