"""Before each meal, search breadth-first and pick the least (distance, row, column) of the prey.

Time: O(N^4): fewer than N^2 meals, O(N^2) each. Memory: O(N^2).
"""

from __future__ import annotations

from collections import deque

EMPTY, PIKE = 0, 9


def reachable_prey(
    lake: list[list[int]], start: tuple[int, int], size: int
) -> list[tuple[int, int, int]]:
    side = len(lake)
    prey = []
    distance = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if EMPTY < lake[row][col] < size:
            prey.append((distance[row, col], row, col))
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            is_open = 0 <= r < side and 0 <= c < side and lake[r][c] <= size
            if is_open and (r, c) not in distance:
                distance[r, c] = distance[row, col] + 1
                queue.append((r, c))
    return prey


def main() -> None:
    side = int(input())
    lake = [list(map(int, input().split())) for _ in range(side)]
    row = next(r for r in range(side) if PIKE in lake[r])
    col = lake[row].index(PIKE)
    lake[row][col] = EMPTY  # The 9 marks a place; it is not a fish of size 9.

    size, eaten, seconds = 2, 0, 0
    while prey := reachable_prey(lake, (row, col), size):
        distance, row, col = min(prey)  # Tuples compare in the order of the rules.
        seconds += distance
        lake[row][col] = EMPTY
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0
    print(seconds)


main()
