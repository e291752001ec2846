# verdict: WA
# en: sharing the rows between tries, so that one direction starts from what the last one left
# ko: 시도할 때마다 행을 그대로 공유해서, 앞 방향으로 민 결과에서 다음 방향을 시작하는 풀이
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
    fused = False
    for tile in tiles:
        if result and result[-1] == tile and not fused:
            result[-1] *= 2
            fused = True
        else:
            result.append(tile)
            fused = False
    return result


def search(board, depth):
    if depth == 5:
        return max(map(max, board))
    best = 0
    for direction in "UDLR":
        moved = board[:]
        for cells in lines(direction):
            tiles = fuse([moved[r][c] for r, c in cells if moved[r][c]])
            for (r, c), tile in zip(cells, tiles + [0] * n):
                moved[r][c] = tile
        best = max(best, search(moved, depth + 1))
    return best


print(search(start, 0))
