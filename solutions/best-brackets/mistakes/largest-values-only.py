# verdict: WA
# en: keeping only the largest value of each stretch, although what is subtracted should be smallest
# ko: 빼는 쪽은 가장 작아야 하는데 구간마다 최댓값만 저장하는 풀이
from functools import lru_cache


def solution(arr):
    @lru_cache(None)
    def best(first, last):
        if first == last:
            return int(arr[first])
        values = []
        for i in range(first + 1, last, 2):
            left, right = best(first, i - 1), best(i + 1, last)
            values.append(left + right if arr[i] == "+" else left - right)
        return max(values)

    return best(0, len(arr) - 1)
