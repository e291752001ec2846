# verdict: WA
# en: never using a tile up, so that one tile fills every gap of its shape
# ko: 쓴 타일을 빼지 않아서, 타일 하나로 같은 모양의 구멍을 모두 채우는 풀이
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
            cells = sorted((c, -r) for r, c in cells)
            turns.append([(r - cells[0][0], c - cells[0][1]) for r, c in cells])
        yield min(turns)


def solution(game_board, table):
    tiles = list(shapes(table, 1))
    return sum(len(gap) for gap in shapes(game_board, 0) if gap in tiles)
