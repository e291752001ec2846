# verdict: WA
# en: counting only the scores above X, though exactly X is enough
# ko: 정확히 X점인 참가자를 빼고 X점보다 높은 참가자만 세는 풀이
from bisect import bisect_right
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
        scores = by_filter.get(wanted, [])
        answers.append(len(scores) - bisect_right(scores, int(least)))
    return answers
