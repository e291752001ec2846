# verdict: WA
# en: taking another colour when the tiles so far make exactly k
# ko: 타일이 정확히 k장 모였는데도 색을 하나 더 고르는 풀이
from collections import Counter


def solution(k, tangerine):
    piles = sorted(Counter(tangerine).values(), reverse=True)
    colours = 0
    for pile in piles:
        k -= pile
        colours += 1
        if k < 0:
            break
    return colours
