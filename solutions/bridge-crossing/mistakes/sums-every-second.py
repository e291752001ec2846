# verdict: TLE
# en: adding up the whole belt every second instead of keeping a running total
# ko: 무게의 합을 변수로 관리하지 않고 매초 벨트 전체를 새로 더하는 풀이
from collections import deque


def solution(bridge_length, weight, truck_weights):
    waiting = deque(truck_weights)
    bridge = deque([0] * bridge_length)
    time = 0
    while waiting:
        time += 1
        bridge.popleft()
        bridge.append(waiting.popleft() if sum(bridge) + waiting[0] <= weight else 0)
    return time + bridge_length
