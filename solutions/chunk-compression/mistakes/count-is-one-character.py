# verdict: WA
# en: taking every count for one character, though 10 takes two and 100 takes three
# ko: 반복 횟수가 10이나 100이어도 항상 한 글자로 계산하는 풀이
from itertools import groupby


def solution(s):
    lengths = [len(s)]
    for size in range(1, len(s) // 2 + 1):
        groups = [s[i:i + size] for i in range(0, len(s), size)]
        length = 0
        for group, run in groupby(groups):
            count = len(list(run))
            length += len(group)
            if count > 1:
                length += 1
        lengths.append(length)
    return min(lengths)
