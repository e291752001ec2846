# verdict: WA
# en: making only the numbers that use every plate
# ko: 숫자판을 전부 쓰는 수만 만드는 풀이
from itertools import permutations


def is_prime(n):
    return n >= 2 and all(n % d for d in range(2, int(n**0.5) + 1))


def solution(numbers):
    values = set()
    for row in permutations(numbers):
        values.add(int("".join(row)))
    return sum(is_prime(value) for value in values)
