# verdict: WA
# en: never trying a group size of half the length
# ko: 길이의 절반인 묶음 크기를 시도하지 않는 풀이
from itertools import groupby


def solution(s):
    lengths = [len(s)]
    for size in range(1, len(s) // 2):
        groups = [s[i:i + size] for i in range(0, len(s), size)]
        length = 0
        for group, run in groupby(groups):
            count = len(list(run))
            length += len(group)
            if count > 1:
                length += len(str(count))
        lengths.append(length)
    return min(lengths)
