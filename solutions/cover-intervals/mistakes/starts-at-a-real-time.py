# verdict: WA
# en: starting the last photo at -30000, a time at which a guest can arrive
# ko: 마지막 사진 시각의 초깃값을, 손님이 실제로 도착할 수 있는 시각인 -30000으로 둔 풀이
def solution(routes):
    photos = 0
    last = -30000
    for arrive, leave in sorted(routes, key=lambda stay: stay[1]):
        if arrive > last:
            last = leave
            photos += 1
    return photos
