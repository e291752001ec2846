# verdict: RE
# en: looking up a filter that no entrant matches, and that is therefore not in the dictionary
# ko: 맞는 참가자가 없어 딕셔너리에 들어 있지 않은 조건을 그대로 조회하는 풀이
from bisect import bisect_left
from itertools import product


def solution(info, query):
    by_filter = {}
    for entrant in info:
        *words, score = entrant.split()
        for choice in product(*[(word, "-") for word in words]):
            by_filter.setdefault(" and ".join(choice), []).append(int(score))
    for scores in by_filter.values():
        scores.sort()
    answers = []
    for search in query:
        wanted, least = search.rsplit(" ", 1)
        scores = by_filter[wanted]
        answers.append(len(scores) - bisect_left(scores, int(least)))
    return answers
