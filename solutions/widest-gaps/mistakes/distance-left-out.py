# verdict: WA
# en: searching only below distance, which is itself the answer when every stop closes
# ko: 모든 정류장을 없애면 distance가 답인데 그보다 작은 값만 탐색하는 풀이
def solution(distance, rocks, n):
    points = sorted(rocks) + [distance]
    low, high = 1, distance
    answer = 0
    while low < high:
        gap = (low + high) // 2
        closed = last_kept = 0
        for point in points:
            if point - last_kept < gap:
                closed += 1
            else:
                last_kept = point
        if closed > n:
            high = gap
        else:
            answer = gap
            low = gap + 1
    return answer
