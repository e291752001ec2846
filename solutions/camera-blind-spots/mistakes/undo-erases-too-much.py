# verdict: WA
# en: unmarking all that a camera saw when taking it back, even cells that an earlier camera still sees
# ko: 카메라를 되돌릴 때, 앞선 카메라가 여전히 보고 있는 칸의 표시까지 지우는 풀이
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
cameras = [(r, c) for r in range(n) for c in range(m) if 1 <= grid[r][c] <= 5]
steps = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
ways = {
    1: ["U", "R", "D", "L"],
    2: ["UD", "LR"],
    3: ["UR", "RD", "DL", "LU"],
    4: ["URD", "RDL", "DLU", "LUR"],
    5: ["URDL"],
}


def view(r, c, way):
    cells = set()
    for letter in way:
        dr, dc = steps[letter]
        y, x = r + dr, c + dc
        while 0 <= y < n and 0 <= x < m and grid[y][x] != 6:
            cells.add((y, x))
            y, x = y + dr, x + dc
    return cells


def search(index):
    if index == len(cameras):
        return len(empty - watched)
    best = n * m
    for cells in views[index]:
        watched.update(cells)
        best = min(best, search(index + 1))
        watched.difference_update(cells)
    return best


views = [[view(r, c, way) for way in ways[grid[r][c]]] for r, c in cameras]
empty = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == 0}
watched = set()
print(search(0))
