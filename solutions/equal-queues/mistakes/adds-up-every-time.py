# verdict: TLE
# en: adding up both belts again after every move
# ko: 상자를 옮길 때마다 두 벨트의 합을 처음부터 다시 구하는 풀이
from collections import deque


def solution(queue1, queue2):
    first, second = deque(queue1), deque(queue2)
    for moves in range(3 * len(queue1)):
        difference = sum(first) - sum(second)
        if difference == 0:
            return moves
        if difference > 0:
            second.append(first.popleft())
        else:
            first.append(second.popleft())
    return -1
