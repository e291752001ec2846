"""Try all series of five pushes. Only the push to the left is written; the tray is turned instead.

Time: O(4^5 * N^2). Memory: O(N^2).
"""

from __future__ import annotations

PUSHES = 5


def push_left(line: list[int]) -> list[int]:
    tiles = [tile for tile in line if tile != 0]
    pushed = []
    index = 0
    while index < len(tiles):
        if index + 1 < len(tiles) and tiles[index] == tiles[index + 1]:
            pushed.append(tiles[index] * 2)
            index += 2  # Both are used up, so neither can fuse again in this push.
        else:
            pushed.append(tiles[index])
            index += 1
    return pushed + [0] * (len(line) - len(pushed))


def heaviest(tray: list[list[int]], pushes_left: int) -> int:
    if pushes_left == 0:
        return max(max(line) for line in tray)
    best = 0
    for _ in range(4):
        best = max(best, heaviest([push_left(line) for line in tray], pushes_left - 1))
        tray = [list(column) for column in zip(*reversed(tray))]  # A quarter turn.
    return best


def main() -> None:
    side = int(input())
    tray = [list(map(int, input().split())) for _ in range(side)]
    print(heaviest(tray, PUSHES))


main()
