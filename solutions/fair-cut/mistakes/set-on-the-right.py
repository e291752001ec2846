# verdict: WA
# en: dropping a colour from the right as soon as one bead of it moves, though others remain
# ko: 같은 색 구슬이 더 남아 있는데도 하나가 넘어가자마자 오른쪽에서 그 색을 지우는 풀이
def solution(topping):
    left = set()
    right = set(topping)
    fair_cuts = 0
    for colour in topping:
        left.add(colour)
        right.discard(colour)
        if len(left) == len(right):
            fair_cuts += 1
    return fair_cuts
