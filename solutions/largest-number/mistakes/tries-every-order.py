# verdict: TLE
# en: trying every order of the magnets
# ko: 자석을 놓는 모든 순서를 시도하는 풀이
from itertools import permutations


def solution(numbers):
    best = max("".join(order) for order in permutations(map(str, numbers)))
    return best.lstrip("0") or "0"
