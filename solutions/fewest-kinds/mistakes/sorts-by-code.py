# verdict: WA
# en: sorting the colours by their code instead of their number of tiles
# ko: 타일의 개수가 아니라 색 번호를 기준으로 정렬하는 풀이
from collections import Counter


def solution(k, tangerine):
    piles = [pile for _, pile in sorted(Counter(tangerine).items(), reverse=True)]
    colours = 0
    for pile in piles:
        k -= pile
        colours += 1
        if k <= 0:
            break
    return colours
