"""Make a stack of each tube and one of the jar, and play the moves.

Time: O(N^2 + K) for K moves. Memory: O(N^2).
"""

from __future__ import annotations


def solution(board: list[list[int]], moves: list[int]) -> int:
    # Going from the bottom row up leaves each tube's top marble at its list's end.
    tubes = [
        [row[column] for row in reversed(board) if row[column] != 0]
        for column in range(len(board))
    ]
    jar: list[int] = []
    vanished = 0
    for move in moves:
        tube = tubes[move - 1]
        if not tube:
            continue
        marble = tube.pop()
        if jar and jar[-1] == marble:
            jar.pop()
            vanished += 2
        else:
            jar.append(marble)
    return vanished
