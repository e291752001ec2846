"""Sort the numbers as strings: a prefix then stands right before a number that has it.

Time O(L * N log N) for N numbers of up to L digits. Memory O(N).
"""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = sorted(phone_book)
    for number, following in zip(numbers, numbers[1:]):
        if following.startswith(number):
            return False
    return True
