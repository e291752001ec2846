# verdict: WA
# en: giving up once the moves outnumber the parcels, though up to 3 × N - 3 can be needed
# ko: 옮긴 횟수가 전체 상자 수를 넘으면 포기하는 풀이. 3 × N - 3번까지 필요할 수 있습니다
from collections import deque


def solution(queue1, queue2):
    first, second = deque(queue1), deque(queue2)
    difference = sum(first) - sum(second)
    for moves in range(len(queue1) + len(queue2) + 1):
        if difference == 0:
            return moves
        if difference > 0:
            difference -= 2 * first[0]
            second.append(first.popleft())
        else:
            difference += 2 * second[0]
            first.append(second.popleft())
    return -1
