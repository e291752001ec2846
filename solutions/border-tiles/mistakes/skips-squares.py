# verdict: WA
# en: stopping while the height is still below the width, which misses square courtyards
# ko: 세로가 가로보다 짧은 경우만 살펴서 정사각형 안뜰을 놓치는 풀이
def solution(brown, yellow):
    width, height = brown // 2 - 1, 3
    while height < width:
        if (width - 2) * (height - 2) == yellow:
            return [width, height]
        width -= 1
        height += 1
    return []
