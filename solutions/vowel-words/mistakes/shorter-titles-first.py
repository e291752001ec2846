# verdict: WA
# en: listing the titles by length and never sorting them into dictionary order
# ko: 제목을 길이 순으로 만든 뒤 사전 순으로 정렬하지 않는 풀이
from itertools import product


def solution(word):
    titles = []
    for length in range(1, 6):
        titles += ["".join(letters) for letters in product("AEIOU", repeat=length)]
    return titles.index(word) + 1
