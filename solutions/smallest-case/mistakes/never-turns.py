# verdict: WA
# en: taking the largest width and the largest height without turning any print
# ko: 판화를 돌리지 않고 가로의 최댓값과 세로의 최댓값을 곱하는 풀이
def solution(sizes):
    return max(w for w, h in sizes) * max(h for w, h in sizes)
