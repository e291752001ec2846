# verdict: WA
# en: jumping to the leaving time of the front truck even when that time is already past
# ko: 맨 앞 트럭이 내려오는 시각이 이미 지났는데도 그 시각으로 되돌아가는 풀이
from collections import deque


def solution(bridge_length, weight, truck_weights):
    bridge = deque()
    load = 0
    time = 0
    for truck in truck_weights:
        time += 1
        while load + truck > weight:
            time, front = bridge.popleft()
            load -= front
        bridge.append((time + bridge_length, truck))
        load += truck
    return time + bridge_length
