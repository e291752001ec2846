# verdict: WA
# en: taking the last item of a min-heap's list for the highest, though a heap is not sorted
# ko: 힙은 정렬된 리스트가 아닌데도 최소 힙의 마지막 원소를 최댓값으로 여기는 풀이
import heapq


def solution(operations):
    cards = []
    for operation in operations:
        kind, number = operation.split()
        if kind == "I":
            heapq.heappush(cards, int(number))
        elif cards and number == "1":
            cards.pop()
        elif cards:
            heapq.heappop(cards)
    return [max(cards), min(cards)] if cards else [0, 0]
