# verdict: WA
# en: returning the first stretch that holds every species, though a shorter one may come later
# ko: 모든 종을 담는 첫 구간을 바로 반환하는 풀이. 뒤에 더 짧은 구간이 있을 수 있습니다
from collections import Counter


def solution(gems):
    kinds = len(set(gems))
    counts = Counter()
    left = 0
    for right, species in enumerate(gems):
        counts[species] += 1
        while counts[gems[left]] > 1:
            counts[gems[left]] -= 1
            left += 1
        if len(counts) == kinds:
            return [left + 1, right + 1]
