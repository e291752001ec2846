# verdict: TLE
# en: trying the gaps 1, 2, 3 and so on, up to a billion
# ko: 간격을 1부터 최대 10억까지 하나씩 늘려 가며 시도하는 풀이
def solution(distance, rocks, n):
    points = sorted(rocks) + [distance]
    for gap in range(1, distance + 1):
        closed = last_kept = 0
        for point in points:
            if point - last_kept < gap:
                closed += 1
            else:
                last_kept = point
        if closed > n:
            return gap - 1
    return distance
