# verdict: WA
# en: returning only the first parrot with the highest score when several tie
# ko: 동점일 때 최고 점수를 받은 앵무새 중 첫 번째만 반환하는 풀이
PATTERNS = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def solution(answers):
    scores = [sum(a == p[i % len(p)] for i, a in enumerate(answers)) for p in PATTERNS]
    return [scores.index(max(scores)) + 1]
