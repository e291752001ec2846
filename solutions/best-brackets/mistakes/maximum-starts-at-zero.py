# verdict: WA
# en: starting each maximum at 0, although even the largest value can be negative
# ko: 최댓값도 음수일 수 있는데 초깃값을 0으로 둔 풀이
from functools import lru_cache


def solution(arr):
    @lru_cache(None)
    def extremes(first, last):
        if first == last:
            return int(arr[first]), int(arr[first])
        low, high = 10**9, 0
        for i in range(first + 1, last, 2):
            a, b = extremes(first, i - 1)
            c, d = extremes(i + 1, last)
            low = min(low, a + c if arr[i] == "+" else a - d)
            high = max(high, b + d if arr[i] == "+" else b - c)
        return low, high

    return extremes(0, len(arr) - 1)[1]
