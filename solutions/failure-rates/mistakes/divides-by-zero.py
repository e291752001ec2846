# verdict: RE
# en: dividing by zero at a lesson that nobody has reached
# ko: 아무도 도달하지 못한 단원에서 0으로 나누는 풀이
from collections import Counter


def solution(N, stages):
    stuck = Counter(stages)
    reached = len(stages)
    rates = []
    for lesson in range(1, N + 1):
        rates.append((stuck[lesson] / reached, lesson))
        reached -= stuck[lesson]
    rates.sort(key=lambda pair: -pair[0])
    return [lesson for _, lesson in rates]
