# verdict: WA
# en: skipping a colour with more tiles than are needed, though part of it could be used
# ko: 일부만 써도 되는데, 필요한 것보다 타일이 많은 색을 건너뛰는 풀이
from collections import Counter


def solution(k, tangerine):
    piles = sorted(Counter(tangerine).values(), reverse=True)
    colours = 0
    for pile in piles:
        if pile <= k:
            k -= pile
            colours += 1
    return colours
