# verdict: WA
# en: taking a new photo for a guest who arrives at the very moment of the last one
# ko: 사진을 찍는 바로 그 순간에 도착한 손님을 위해 한 장을 더 찍는 풀이
def solution(routes):
    photos = 0
    last = -30001
    for arrive, leave in sorted(routes, key=lambda stay: stay[1]):
        if arrive >= last:
            last = leave
            photos += 1
    return photos
