# verdict: WA
# en: clearing the two heaps only when the box is empty, so that a removed card can show up again
# ko: 상자가 빌 때만 두 힙을 비워서, 이미 버린 카드가 다시 나타나는 풀이
import heapq


def solution(operations):
    lowest, highest = [], []
    size = 0
    for operation in operations:
        kind, number = operation.split()
        if kind == "I":
            heapq.heappush(lowest, int(number))
            heapq.heappush(highest, -int(number))
            size += 1
        elif size > 0:
            heapq.heappop(highest if number == "1" else lowest)
            size -= 1
            if size == 0:
                lowest, highest = [], []
    return [-highest[0], lowest[0]] if size else [0, 0]
