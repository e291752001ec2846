# verdict: WA
# en: stopping just short of the square root, so that squares such as 9 and 49 pass as primes
# ko: 제곱근 바로 앞까지만 나눠 봐서 9나 49 같은 제곱수를 소수로 세는 풀이
from itertools import permutations


def is_prime(n):
    return n >= 2 and all(n % d for d in range(2, int(n**0.5)))


def solution(numbers):
    values = set()
    for length in range(1, len(numbers) + 1):
        for row in permutations(numbers, length):
            values.add(int("".join(row)))
    return sum(is_prime(value) for value in values)
