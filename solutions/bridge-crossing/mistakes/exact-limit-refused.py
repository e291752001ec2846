# verdict: WA
# en: making a truck wait when the total would be exactly the limit
# ko: 무게의 합이 제한과 정확히 같아지는 트럭도 기다리게 하는 풀이
from collections import deque


def solution(bridge_length, weight, truck_weights):
    waiting = deque(truck_weights)
    bridge = deque([0] * bridge_length)
    load = 0
    time = 0
    while waiting:
        time += 1
        load -= bridge.popleft()
        truck = waiting.popleft() if load == 0 or load + waiting[0] < weight else 0
        bridge.append(truck)
        load += truck
    return time + bridge_length
