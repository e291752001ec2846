# verdict: WA
# en: sorting pairs of rate and lesson in reverse, which puts the larger lesson first among equals
# ko: 정체율과 번호의 쌍을 통째로 역순 정렬해서, 정체율이 같을 때 큰 번호가 앞에 오는 풀이
from collections import Counter


def solution(N, stages):
    stuck = Counter(stages)
    reached = len(stages)
    rates = []
    for lesson in range(1, N + 1):
        rates.append((stuck[lesson] / reached if reached else 0, lesson))
        reached -= stuck[lesson]
    rates.sort(reverse=True)
    return [lesson for _, lesson in rates]
