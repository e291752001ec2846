# verdict: WA
# en: returning the index in the list, though pages are counted from 1
# ko: 쪽 번호는 1부터 시작하는데 목록의 인덱스를 그대로 반환하는 풀이
from itertools import product


def solution(word):
    titles = []
    for length in range(1, 6):
        titles += ["".join(letters) for letters in product("AEIOU", repeat=length)]
    return sorted(titles).index(word)
