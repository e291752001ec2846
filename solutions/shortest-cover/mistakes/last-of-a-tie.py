# verdict: WA
# en: replacing the best stretch with an equally short one, so that the last wins a tie
# ko: 길이가 같을 때도 답을 갱신해서 가장 뒤에 있는 구간을 반환하는 풀이
from collections import Counter


def solution(gems):
    kinds = len(set(gems))
    counts = Counter()
    best = [1, len(gems)]
    left = 0
    for right, species in enumerate(gems):
        counts[species] += 1
        while counts[gems[left]] > 1:
            counts[gems[left]] -= 1
            left += 1
        if len(counts) == kinds and right - left <= best[1] - best[0]:
            best = [left + 1, right + 1]
    return best
