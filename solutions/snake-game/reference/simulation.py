"""Play second by second. A queue holds the body from tail to head, and a set finds collisions.

Time: O(K + N * L), since no straight run is longer than N. Memory: O(K + L).
"""

from __future__ import annotations

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # Clockwise, from right.


def play(side: int, leaves: set[tuple[int, int]], turns: dict[int, str]) -> int:
    row, col, facing = 1, 1, 0
    body = deque([(row, col)])
    covered = set(body)
    second = 0
    while True:
        second += 1
        row, col = row + STEPS[facing][0], col + STEPS[facing][1]
        head = (row, col)
        # The tail has not moved yet, so its cell counts as covered.
        if not (1 <= row <= side and 1 <= col <= side) or head in covered:
            return second
        body.append(head)
        covered.add(head)
        if head in leaves:
            leaves.remove(head)
        else:
            covered.remove(body.popleft())
        if second in turns:
            facing = (facing + (1 if turns[second] == "D" else 3)) % 4


def main() -> None:
    side = int(input())
    leaves = set()
    for _ in range(int(input())):
        row, col = map(int, input().split())
        leaves.add((row, col))
    turns = {}
    for _ in range(int(input())):
        second, letter = input().split()
        turns[int(second)] = letter
    print(play(side, leaves, turns))


main()
