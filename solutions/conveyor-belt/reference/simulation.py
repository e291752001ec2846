"""Play the rounds, with the plates in a rotating deque and the toys as a list of positions.

Time: O(N^2 * A): at most 2 * N * A rounds for the greatest strength A, O(N) each. Memory: O(N).
"""

from __future__ import annotations

from collections import deque


def main() -> None:
    length, limit = map(int, input().split())
    strength = deque(map(int, input().split()))
    exit_position = length - 1
    toys: list[int] = []  # The oldest toy, which is furthest ahead, comes first.
    worn_out = 0
    rounds = 0
    while worn_out < limit:
        rounds += 1
        strength.rotate(1)

        staying: list[int] = []
        for position in toys:
            position += 1  # The belt carries it.
            if position == exit_position:
                continue
            is_blocked = bool(staying) and staying[-1] == position + 1
            if not is_blocked and strength[position + 1] > 0:
                position += 1
                strength[position] -= 1
                if strength[position] == 0:
                    worn_out += 1
            if position != exit_position:
                staying.append(position)
        toys = staying

        if strength[0] > 0:
            toys.append(0)
            strength[0] -= 1
            if strength[0] == 0:
                worn_out += 1
    print(rounds)


main()
