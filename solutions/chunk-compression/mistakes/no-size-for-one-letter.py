# verdict: RE
# en: trying only sizes up to half the length, which leaves none for a row of one letter
# ko: 길이의 절반까지만 시도해서, 한 글자짜리 입력에서는 후보가 하나도 없는 풀이
from itertools import groupby


def solution(s):
    lengths = []
    for size in range(1, len(s) // 2 + 1):
        groups = [s[i:i + size] for i in range(0, len(s), size)]
        length = 0
        for group, run in groupby(groups):
            count = len(list(run))
            length += len(group)
            if count > 1:
                length += len(str(count))
        lengths.append(length)
    return min(lengths)
