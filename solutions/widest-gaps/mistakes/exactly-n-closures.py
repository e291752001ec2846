# verdict: WA
# en: accepting a gap only if it needs exactly n closures, though fewer are fine
# ko: n개보다 적게 없애도 되는데 정확히 n개를 없애야 하는 간격만 답으로 삼는 풀이
def solution(distance, rocks, n):
    points = sorted(rocks) + [distance]
    low, high = 1, distance
    answer = 0
    while low <= high:
        gap = (low + high) // 2
        closed = last_kept = 0
        for point in points:
            if point - last_kept < gap:
                closed += 1
            else:
                last_kept = point
        if closed > n:
            high = gap - 1
        else:
            if closed == n:
                answer = gap
            low = gap + 1
    return answer
