"""Keep the days that are still waiting on a stack, with the dearest on top.

Each day is pushed once and popped at most once. Time and memory: O(N).
"""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    waits = [0] * len(prices)
    waiting: list[int] = []
    for today, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            day = waiting.pop()
            waits[day] = today - day
        waiting.append(today)

    # These days never saw a cheaper fare.
    last_day = len(prices) - 1
    for day in waiting:
        waits[day] = last_day - day
    return waits
