# verdict: WA
# en: leaving the thumb in its old place when the stronger hand settles a tie
# ko: 거리가 같아 주로 쓰는 손으로 눌렀을 때 엄지의 위치를 옮기지 않는 풀이
def place(digit):
    return (3, 1) if digit == 0 else divmod(digit - 1, 3)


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
        else:
            answer += "R"
    return answer
