# verdict: WA
# en: counting each kind of bracket on its own, which lets pairs cross
# ko: 괄호를 종류별로 따로 세어서 엇갈린 쌍을 놓치는 풀이
def is_balanced(text):
    depth = [0, 0, 0]
    for bracket in text:
        if bracket in "([{":
            depth["([{".index(bracket)] += 1
        else:
            depth[")]}".index(bracket)] -= 1
        if min(depth) < 0:
            return False
    return depth == [0, 0, 0]


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
