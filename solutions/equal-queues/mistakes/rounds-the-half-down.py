# verdict: WA
# en: aiming at half of the total, rounded down, without noticing that an odd total cannot be split
# ko: 전체 합이 홀수이면 나눌 수 없다는 것을 놓치고, 절반을 내림한 값을 목표로 삼는 풀이
def solution(queue1, queue2):
    ring = queue1 + queue2
    half = sum(ring) // 2
    weight, left, right = sum(queue1), 0, len(queue1)
    for moves in range(3 * len(queue1)):
        if weight == half:
            return moves
        if weight > half:
            weight -= ring[left % len(ring)]
            left += 1
        else:
            weight += ring[right % len(ring)]
            right += 1
    return -1
