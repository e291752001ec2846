"""Each second, spread the dust into a copy of the grid, then shift it along two lists of cells.

Time: O(T * R * C). Memory: O(R * C).
"""

from __future__ import annotations

FAN = -1


def route(fan_row: int, wall_row: int, cols: int) -> list[int]:
    """The cells that the air passes, from the fan's outlet to its inlet."""
    step = 1 if wall_row > fan_row else -1
    cells = [(fan_row, col) for col in range(1, cols - 1)]
    cells += [(row, cols - 1) for row in range(fan_row, wall_row, step)]
    cells += [(wall_row, col) for col in range(cols - 1, 0, -1)]
    cells += [(row, 0) for row in range(wall_row, fan_row, -step)]
    return [row * cols + col for row, col in cells]


def spread(dust: list[int], neighbours: list[list[int]]) -> list[int]:
    after = dust.copy()  # Shares come from the old amounts, as all cells act at once.
    for cell, amount in enumerate(dust):
        if amount >= 5:
            share = amount // 5
            for other in neighbours[cell]:
                after[other] += share
            after[cell] -= share * len(neighbours[cell])
    return after


def main() -> None:
    rows, cols, seconds = map(int, input().split())
    # Cells are numbered row by row.
    dust = [int(word) for _ in range(rows) for word in input().split()]
    upper = dust.index(FAN) // cols
    routes = [route(upper, 0, cols), route(upper + 1, rows - 1, cols)]
    neighbours = [
        [
            r * cols + c
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
            if 0 <= r < rows and 0 <= c < cols and dust[r * cols + c] != FAN
        ]
        for row in range(rows)
        for col in range(cols)
    ]

    for _ in range(seconds):
        dust = spread(dust, neighbours)
        for cells in routes:
            carried = 0  # Clean air goes in, and what the last cell held is dropped.
            for cell in cells:
                dust[cell], carried = carried, dust[cell]
    print(sum(amount for amount in dust if amount != FAN))


main()
