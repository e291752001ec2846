# verdict: WA
# en: placing 0 by the formula for 1 to 9, though it is in the bottom row
# ko: 맨 아랫줄에 있는 0의 위치를 1부터 9까지와 같은 식으로 구하는 풀이
def place(digit):
    return divmod(digit - 1, 3)


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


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
