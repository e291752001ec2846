# verdict: WA
# en: checking only that each letter appears an even number of times
# ko: 글자마다 개수가 짝수인지만 확인하는 풀이
from collections import Counter


def solution(s):
    return int(all(count % 2 == 0 for count in Counter(s).values()))
