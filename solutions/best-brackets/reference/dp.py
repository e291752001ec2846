"""Find the smallest and largest value of every stretch by trying each sign last.

Time: O(n^3) for n numbers. Memory: O(n^2).
"""

from __future__ import annotations


def solution(arr: list[str]) -> int:
    numbers = [int(card) for card in arr[::2]]
    signs = arr[1::2]  # signs[i] stands between numbers[i] and numbers[i + 1].
    count = len(numbers)

    # The smallest and largest value of the numbers from first to last.
    extremes = {(i, i): (number, number) for i, number in enumerate(numbers)}
    for length in range(2, count + 1):
        for first in range(count - length + 1):
            last = first + length - 1
            values = []
            for split in range(first, last):
                left_low, left_high = extremes[first, split]
                right_low, right_high = extremes[split + 1, last]
                if signs[split] == "+":
                    values += [left_low + right_low, left_high + right_high]
                else:
                    values += [left_low - right_high, left_high - right_low]
            extremes[first, last] = (min(values), max(values))
    return extremes[0, count - 1][1]
