"""Count regions by BFS, then again with every green tile painted red.

Time and memory O(N²).
"""

from __future__ import annotations

from collections import deque


def count_regions(rows: list[str]) -> int:
    unvisited = {
        (r, c): colour for r, row in enumerate(rows) for c, colour in enumerate(row)
    }
    regions = 0
    while unvisited:
        regions += 1
        start, colour = unvisited.popitem()
        queue = deque([start])
        while queue:
            r, c = queue.popleft()
            for tile in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if unvisited.get(tile) == colour:
                    del unvisited[tile]
                    queue.append(tile)
    return regions


def main() -> None:
    mosaic = [input().strip() for _ in range(int(input()))]
    photocopy = [row.replace("G", "R") for row in mosaic]
    print(count_regions(mosaic), count_regions(photocopy))


if __name__ == "__main__":
    main()
