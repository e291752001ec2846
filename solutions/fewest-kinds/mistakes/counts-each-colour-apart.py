# verdict: TLE
# en: going through the whole array once for each colour to count its tiles
# ko: 색마다 배열 전체를 훑어서 개수를 세는 풀이
def solution(k, tangerine):
    piles = sorted((tangerine.count(code) for code in set(tangerine)), reverse=True)
    colours = 0
    for pile in piles:
        k -= pile
        colours += 1
        if k <= 0:
            break
    return colours
