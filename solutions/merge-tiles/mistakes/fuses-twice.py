# verdict: WA
# en: letting a tile that has just been fused fuse again in the same push
# ko: 방금 합쳐진 타일을 같은 밀기에서 또 합치는 풀이
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def lines(direction):
    # The cells of each line, from the side that the tiles are pushed to.
    order = range(n) if direction in "UL" else range(n - 1, -1, -1)
    if direction in "LR":
        return [[(r, c) for c in order] for r in range(n)]
    return [[(r, c) for r in order] for c in range(n)]


def fuse(tiles):
    result = []
    for tile in tiles:
        if result and result[-1] == tile:
            result[-1] *= 2
        else:
            result.append(tile)
    return result


def search(board, depth):
    if depth == 5:
        return max(map(max, board))
    best = 0
    for direction in "UDLR":
        moved = [row[:] for row in board]
        for cells in lines(direction):
            tiles = fuse([moved[r][c] for r, c in cells if moved[r][c]])
            for (r, c), tile in zip(cells, tiles + [0] * n):
                moved[r][c] = tile
        best = max(best, search(moved, depth + 1))
    return best


print(search(start, 0))
