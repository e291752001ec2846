# verdict: WA
# en: reading each digit as a number of its own
# ko: 여러 자리 수를 숫자 하나씩 따로 읽는 풀이
from collections import Counter


def solution(s):
    counts = Counter(int(c) for c in s if c.isdigit())
    return [number for number, _ in counts.most_common()]
