# verdict: WA
# en: making the case the size of the print with the largest area, though another may be longer or wider
# ko: 가장 넓은 판화의 크기로 보관함을 정하는 풀이. 다른 판화가 더 길거나 폭이 더 클 수 있습니다
def solution(sizes):
    return max(w * h for w, h in sizes)
