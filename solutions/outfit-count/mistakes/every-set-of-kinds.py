# verdict: TLE
# en: going through every set of kinds, of which there can be a billion
# ko: 10억 개에 이를 수 있는 종류의 조합을 모두 돌아보는 풀이
from collections import Counter
from itertools import combinations


def solution(clothes):
    counts = list(Counter(kind for _, kind in clothes).values())
    outfits = 0
    for size in range(1, len(counts) + 1):
        for chosen in combinations(counts, size):
            ways = 1
            for items in chosen:
                ways *= items
            outfits += ways
    return outfits
