# verdict: WA
# en: swapping rows and columns to rotate a shape, which turns it over instead
# ko: 행과 열만 맞바꿔 회전하려는 풀이. 이것은 회전이 아니라 뒤집기입니다
def shapes(grid, value):
    n = len(grid)
    unseen = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == value}
    while unseen:
        cells = [unseen.pop()]
        for r, c in cells:
            near = unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            unseen -= near
            cells += near
        turns = []
        for _ in range(4):
            cells = sorted((c, r) for r, c in cells)
            turns.append([(r - cells[0][0], c - cells[0][1]) for r, c in cells])
        yield min(turns)


def solution(game_board, table):
    tiles = list(shapes(table, 1))
    filled = 0
    for gap in shapes(game_board, 0):
        if gap in tiles:
            tiles.remove(gap)
            filled += len(gap)
    return filled
