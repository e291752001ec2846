# verdict: TLE
# en: trying every smaller number as a divisor, though a piece can have 13 digits
# ko: 조각이 13자리까지 커지는데도 그보다 작은 모든 수로 나누어 보는 풀이
def is_prime(x):
    if x < 2:
        return False
    for d in range(2, x):
        if x % d == 0:
            return False
    return True


def solution(n, k):
    digits = ""
    while n:
        digits = str(n % k) + digits
        n //= k
    return sum(is_prime(int(piece)) for piece in digits.split("0") if piece)
