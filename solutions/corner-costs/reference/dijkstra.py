"""Dijkstra's algorithm, in which a node is a cell and the direction that led into it.

Time: O(N^2 log N). Memory: O(N^2).
"""

from __future__ import annotations

from heapq import heappop, heappush

PIPE, ELBOW = 100, 500
RIGHT, DOWN, LEFT, UP = (0, 1), (1, 0), (0, -1), (-1, 0)


def solution(board: list[list[int]]) -> int:
    side = len(board)
    # Starting in both directions makes the first pipe free of an elbow.
    heap = [(0, 0, 0, RIGHT), (0, 0, 0, DOWN)]
    settled = set()
    while True:  # The greenhouse can always be reached.
        cost, row, col, facing = heappop(heap)
        if row == col == side - 1:
            return cost
        if (row, col, facing) in settled:
            continue
        settled.add((row, col, facing))
        for step in (RIGHT, DOWN, LEFT, UP):
            r, c = row + step[0], col + step[1]
            if 0 <= r < side and 0 <= c < side and board[r][c] == 0:
                price = PIPE if step == facing else PIPE + ELBOW
                heappush(heap, (cost + price, r, c, step))
