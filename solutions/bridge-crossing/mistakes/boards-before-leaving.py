# verdict: WA
# en: checking the weight before the front truck comes off, so that the next one starts a second late
# ko: 맨 앞 트럭이 내려오기 전에 무게를 확인해서 다음 트럭을 1초 늦게 올리는 풀이
from collections import deque


def solution(bridge_length, weight, truck_weights):
    waiting = deque(truck_weights)
    bridge = deque([0] * bridge_length)
    load = 0
    time = 0
    while waiting:
        time += 1
        truck = waiting.popleft() if load + waiting[0] <= weight else 0
        load -= bridge.popleft()
        bridge.append(truck)
        load += truck
    return time + bridge_length
