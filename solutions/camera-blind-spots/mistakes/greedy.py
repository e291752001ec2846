# verdict: WA
# en: turning each camera in order to where it sees the most new cells
# ko: 카메라를 차례로 보면서 새로 보이는 칸이 가장 많은 쪽으로 돌리는 풀이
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


views = [[view(r, c, way) for way in ways[grid[r][c]]] for r, c in cameras]
empty = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == 0}
for choices in views:
    empty -= max(choices, key=lambda cells: len(cells & empty))
print(len(empty))
