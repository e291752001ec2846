# verdict: WA
# en: stopping at the first time found that serves exactly n, though a shorter one may do so too
# ko: 더 짧은 시간으로도 될 수 있는데 정확히 n명을 처리하는 시간을 찾자마자 멈추는 풀이
def solution(n, times):
    low, high = 1, max(times) * n
    while low < high:
        minutes = (low + high) // 2
        served = sum(minutes // time for time in times)
        if served == n:
            return minutes
        if served > n:
            high = minutes
        else:
            low = minutes + 1
    return low
