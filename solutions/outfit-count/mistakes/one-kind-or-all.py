# verdict: WA
# en: counting only single items and outfits with every kind, and none with just some kinds
# ko: 소품 하나만 쓰는 경우와 모든 종류를 쓰는 경우만 세고, 일부 종류만 쓰는 경우를 빠뜨린 풀이
from collections import Counter


def solution(clothes):
    counts = Counter(kind for _, kind in clothes)
    if len(counts) == 1:
        return len(clothes)
    full_outfits = 1
    for items in counts.values():
        full_outfits *= items
    return len(clothes) + full_outfits
