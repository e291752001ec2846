# verdict: WA
# en: popping one tree at most, although a tall tree can answer many at once
# ko: 높은 나무 하나가 여러 나무의 답이 될 수 있는데도 스택에서 하나만 꺼내는 풀이
def solution(numbers):
    answer = [-1] * len(numbers)
    stack = []
    for i, height in enumerate(numbers):
        if stack and numbers[stack[-1]] < height:
            answer[stack.pop()] = height
        stack.append(i)
    return answer
