# verdict: WA
# en: skipping a cable when both ends already have one, although they may be in different groups
# ko: 양 끝에 이미 케이블이 있으면 건너뛰는 풀이. 두 건물이 서로 다른 묶음일 수 있습니다
def solution(n, costs):
    wired = [False] * n
    total = 0
    for a, b, price in sorted(costs, key=lambda cable: cable[2]):
        if not (wired[a] and wired[b]):
            wired[a] = wired[b] = True
            total += price
    return total
