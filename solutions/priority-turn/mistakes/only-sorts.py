# verdict: WA
# en: sorting by priority, as if equal priorities kept their starting order
# ko: 긴급도가 같으면 처음 순서가 유지된다고 보고 정렬만 하는 풀이
def solution(priorities, location):
    order = sorted(range(len(priorities)), key=lambda i: -priorities[i])
    return order.index(location) + 1
