# verdict: WA
# en: stopping a line of sight at another camera, though only pillars stop it
# ko: 기둥만 시야를 가리는데 다른 카메라에서도 시야를 끊는 풀이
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
        while 0 <= y < n and 0 <= x < m and grid[y][x] == 0:
            cells.add((y, x))
            y, x = y + dr, x + dc
    return cells


def search(index, blind):
    if index == len(cameras):
        return len(blind)
    return min(search(index + 1, blind - cells) for cells in views[index])


views = [[view(r, c, way) for way in ways[grid[r][c]]] for r, c in cameras]
empty = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == 0}
print(search(0, empty))
