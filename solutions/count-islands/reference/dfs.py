"""DFS with a stack of its own, so a large island cannot pass the recursion limit.

Time and memory O(w * h) for each chart.
"""

from __future__ import annotations

from itertools import product


def count_islands(chart: list[list[str]]) -> int:
    unvisited = {
        (row, col)
        for row, cells in enumerate(chart)
        for col, cell in enumerate(cells)
        if cell == "1"
    }
    islands = 0
    while unvisited:
        islands += 1
        stack = [unvisited.pop()]
        while stack:
            row, col = stack.pop()
            for near in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
                if near in unvisited:
                    unvisited.remove(near)
                    stack.append(near)
    return islands


def main() -> None:
    while True:
        width, height = map(int, input().split())
        if width == height == 0:
            return
        print(count_islands([input().split() for _ in range(height)]))


if __name__ == "__main__":
    main()
