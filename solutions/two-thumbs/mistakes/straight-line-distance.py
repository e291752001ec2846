# verdict: WA
# en: measuring in a straight line instead of in steps up, down, left and right
# ko: 상하좌우 이동 횟수가 아니라 직선거리로 비교하는 풀이
def place(digit):
    return (3, 1) if digit == 0 else divmod(digit - 1, 3)


def distance(a, b):
    return ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5


def solution(numbers, hand):
    left, right = (3, 0), (3, 2)
    answer = ""
    for digit in numbers:
        key = place(digit)
        a, b = distance(left, key), distance(right, key)
        if digit in (1, 4, 7):
            answer += "L"
            left = key
        elif digit in (3, 6, 9):
            answer += "R"
            right = key
        elif a < b:
            answer += "L"
            left = key
        elif b < a:
            answer += "R"
            right = key
        elif hand == "left":
            answer += "L"
            left = key
        else:
            answer += "R"
            right = key
    return answer
