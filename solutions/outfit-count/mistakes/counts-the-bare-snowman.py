# verdict: WA
# en: counting the outfit with no item at all
# ko: 아무것도 걸치지 않은 경우까지 세는 풀이
from collections import Counter


def solution(clothes):
    outfits = 1
    for items in Counter(kind for _, kind in clothes).values():
        outfits *= items + 1
    return outfits
