# verdict: WA
# en: letting a diagonal pair pass with one stone between them, where both cells must be stones
# ko: 대각선 사이에 돌이 하나만 있어도 괜찮다고 보는 풀이. 두 칸이 모두 돌이어야 합니다
from itertools import combinations


def check(bed):
    seedlings = [(r, c) for r in range(5) for c in range(5) if bed[r][c] == "P"]
    for (r1, c1), (r2, c2) in combinations(seedlings, 2):
        if abs(r1 - r2) + abs(c1 - c2) <= 2:
            between = [row[min(c1, c2) : max(c1, c2) + 1] for row in bed[r1 : r2 + 1]]
            if "X" not in "".join(between):
                return 0
    return 1


def solution(places):
    return [check(bed) for bed in places]
