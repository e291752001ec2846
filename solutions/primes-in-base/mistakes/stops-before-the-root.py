# verdict: WA
# en: stopping just short of the square root, so that the square of a prime counts as prime
# ko: 제곱근 바로 앞까지만 나누어 보아서 소수의 제곱을 소수로 세는 풀이
def is_prime(x):
    if x < 2:
        return False
    for d in range(2, int(x ** 0.5)):
        if x % d == 0:
            return False
    return True


def solution(n, k):
    digits = ""
    while n:
        digits = str(n % k) + digits
        n //= k
    return sum(is_prime(int(piece)) for piece in digits.split("0") if piece)
