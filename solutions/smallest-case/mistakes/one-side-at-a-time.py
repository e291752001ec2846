# verdict: WA
# en: updating the two maxima with if and elif, though one print can raise both
# ko: 두 최댓값을 if와 elif로 갱신하는 풀이. 판화 한 장이 둘을 한꺼번에 키울 수도 있습니다
def solution(sizes):
    length = width = 0
    for w, h in sizes:
        if max(w, h) > length:
            length = max(w, h)
        elif min(w, h) > width:
            width = min(w, h)
    return length * width
