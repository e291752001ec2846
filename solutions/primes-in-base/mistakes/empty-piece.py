# verdict: RE
# en: reading the empty piece between two zeros, or after the last zero, as a number
# ko: 연달아 나온 0 사이나 맨 끝의 0 뒤에 생기는 빈 조각을 수로 바꾸려는 풀이
def is_prime(x):
    if x < 2:
        return False
    for d in range(2, int(x ** 0.5) + 1):
        if x % d == 0:
            return False
    return True


def solution(n, k):
    digits = ""
    while n:
        digits = str(n % k) + digits
        n //= k
    return sum(is_prime(int(piece)) for piece in digits.split("0"))
