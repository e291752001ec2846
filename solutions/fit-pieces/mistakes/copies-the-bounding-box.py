# verdict: WA
# en: cutting a shape's whole bounding box out of the grid, along with cells of other shapes in it
# ko: 모양을 감싸는 직사각형을 통째로 잘라 내서, 그 안에 있는 다른 모양의 칸까지 섞이는 풀이
def shapes(grid, value):
    n = len(grid)
    unseen = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == value}
    while unseen:
        cells = [unseen.pop()]
        for r, c in cells:
            near = unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            unseen -= near
            cells += near
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells))
        box = [[grid[r][c] == value for c in columns] for r in rows]
        turns = []
        for _ in range(4):
            box = list(zip(*box[::-1]))
            turns.append(box)
        yield len(cells), min(turns)


def solution(game_board, table):
    tiles = list(shapes(table, 1))
    filled = 0
    for gap in shapes(game_board, 0):
        if gap in tiles:
            tiles.remove(gap)
            filled += gap[0]
    return filled
