# verdict: WA
# en: going through lost in the order given, although it need not be sorted
# ko: lost가 정렬되어 있지 않을 수 있는데 주어진 순서대로 처리하는 풀이
def solution(n, lost, reserve):
    dark = [tent for tent in lost if tent not in reserve]
    spares = [tent for tent in reserve if tent not in lost]
    answer = n
    for tent in dark:
        if tent - 1 in spares:
            spares.remove(tent - 1)
        elif tent + 1 in spares:
            spares.remove(tent + 1)
        else:
            answer -= 1
    return answer
