# verdict: WA
# en: sorting by arrival and keeping the first guest's end, which misses a short stay inside a long one
# ko: 도착 순으로 정렬하고 첫 손님의 끝 시각을 그대로 써서, 긴 구간 안의 짧은 구간을 놓치는 풀이
def solution(routes):
    photos = 0
    last = -30001
    for arrive, leave in sorted(routes):
        if arrive > last:
            last = leave
            photos += 1
    return photos
