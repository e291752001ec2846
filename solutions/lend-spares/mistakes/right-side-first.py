# verdict: WA
# en: going from left to right but borrowing from the right first, which takes a spare that a later tent needs
# ko: 왼쪽부터 보면서 오른쪽에서 먼저 빌려서, 뒤의 텐트가 써야 할 여분을 가져가는 풀이
def solution(n, lost, reserve):
    spares = set(reserve) - set(lost)
    answer = n
    for tent in sorted(set(lost) - set(reserve)):
        if tent + 1 in spares:
            spares.remove(tent + 1)
        elif tent - 1 in spares:
            spares.remove(tent - 1)
        else:
            answer -= 1
    return answer
