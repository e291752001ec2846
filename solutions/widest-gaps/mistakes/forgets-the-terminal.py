# verdict: WA
# en: never checking the gap between the last stop and the far terminal
# ko: 마지막 정류장과 종점 사이의 간격을 확인하지 않는 풀이
def solution(distance, rocks, n):
    points = sorted(rocks)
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
            answer = gap
            low = gap + 1
    return answer
