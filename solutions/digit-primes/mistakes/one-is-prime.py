# verdict: WA
# en: counting 1 as a prime because no divisor is found for it
# ko: 나누어떨어지는 수가 없다는 이유로 1을 소수로 세는 풀이
from itertools import permutations


def is_prime(n):
    return n > 0 and all(n % d for d in range(2, int(n**0.5) + 1))


def solution(numbers):
    values = set()
    for length in range(1, len(numbers) + 1):
        for row in permutations(numbers, length):
            values.add(int("".join(row)))
    return sum(is_prime(value) for value in values)
