"""Put the value of every arrangement of some plates in a set, then count the primes.

Time: O(N! * sqrt(10^N)) for N plates. Memory: O(N!).
"""

from __future__ import annotations

from itertools import permutations
from math import isqrt


def is_prime(number: int) -> bool:
    if number < 2:
        return False
    # A number that has a proper divisor has one no greater than its square root.
    return all(number % divisor != 0 for divisor in range(2, isqrt(number) + 1))


def solution(numbers: str) -> int:
    # A set of integers, not of strings, so that "07" and "7" are one number.
    values = {
        int("".join(row))
        for length in range(1, len(numbers) + 1)
        for row in permutations(numbers, length)
    }
    return sum(is_prime(value) for value in values)
