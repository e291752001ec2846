# verdict: WA
# en: removing duplicates as strings, so that 07 and 7 count as two numbers
# ko: 문자열 상태에서 중복을 없애서 07과 7을 서로 다른 수로 세는 풀이
from itertools import permutations


def is_prime(n):
    return n >= 2 and all(n % d for d in range(2, int(n**0.5) + 1))


def solution(numbers):
    values = set()
    for length in range(1, len(numbers) + 1):
        for row in permutations(numbers, length):
            values.add("".join(row))
    return sum(is_prime(int(value)) for value in values)
