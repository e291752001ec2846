# verdict: WA
# en: taking a tree of the same height as a taller one
# ko: 높이가 같은 나무도 더 높은 나무로 보는 풀이
def solution(numbers):
    answer = [-1] * len(numbers)
    stack = []
    for i, height in enumerate(numbers):
        while stack and numbers[stack[-1]] <= height:
            answer[stack.pop()] = height
        stack.append(i)
    return answer
