# verdict: WA
# en: also trying a full turn, which counts bead 0 twice
# ko: 한 바퀴를 다 돌린 경우까지 시도해서 0번 구슬을 두 번 세는 풀이
OPENING = {")": "(", "]": "[", "}": "{"}


def is_balanced(text):
    stack = []
    for bracket in text:
        if bracket not in OPENING:
            stack.append(bracket)
        elif not stack or stack.pop() != OPENING[bracket]:
            return False
    return not stack


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s) + 1))
