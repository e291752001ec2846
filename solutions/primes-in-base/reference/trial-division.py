"""Write n in base k, split it at the zeros, and try divisors up to each piece's square root.

Time: O(log n + sqrt(P)), where P is the largest piece. Memory: O(log n).
"""

from __future__ import annotations

from math import isqrt


def in_base(number: int, base: int) -> str:
    digits = []
    while number > 0:
        number, digit = divmod(number, base)
        digits.append(str(digit))
    return "".join(reversed(digits))  # Division gives the last digit first.


def is_prime(number: int) -> bool:
    divisors = range(2, isqrt(number) + 1)
    return number >= 2 and all(number % divisor != 0 for divisor in divisors)


def solution(n: int, k: int) -> int:
    # Zeros side by side, or a zero at the end, leave empty pieces.
    pieces = [piece for piece in in_base(n, k).split("0") if piece]
    return sum(is_prime(int(piece)) for piece in pieces)
