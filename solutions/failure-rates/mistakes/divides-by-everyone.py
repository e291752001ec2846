# verdict: WA
# en: dividing by all the students instead of those who reached the lesson
# ko: 그 단원에 도달한 학생 수가 아니라 전체 학생 수로 나누는 풀이
from collections import Counter


def solution(N, stages):
    stuck = Counter(stages)
    return sorted(range(1, N + 1), key=lambda lesson: -stuck[lesson] / len(stages))
