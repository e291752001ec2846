# verdict: WA
# en: recognising your bicycle by its priority, which others may share
# ko: 내 자전거를 위치가 아니라 긴급도로 찾아서, 긴급도가 같은 다른 자전거와 혼동하는 풀이
from collections import deque


def solution(priorities, location):
    queue = deque(priorities)
    turn = 0
    while queue:
        front = queue.popleft()
        if any(other > front for other in queue):
            queue.append(front)
        else:
            turn += 1
            if front == priorities[location]:
                return turn
