# verdict: RE
# en: taking the maximum of the queue after its last bicycle has been removed
# ko: 마지막 자전거를 꺼낸 뒤 빈 큐에서 최댓값을 구하는 풀이
from collections import deque


def solution(priorities, location):
    queue = deque(enumerate(priorities))
    turn = 0
    while queue:
        position, priority = queue.popleft()
        if priority < max(other for _, other in queue):
            queue.append((position, priority))
        else:
            turn += 1
            if position == location:
                return turn
