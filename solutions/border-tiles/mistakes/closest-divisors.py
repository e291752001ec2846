# verdict: WA
# en: taking the two closest divisors of the total without checking the colours
# ko: 색깔별 타일 수는 확인하지 않고, 전체 타일 수의 약수 쌍 중 차이가 가장 작은 것을 고르는 풀이
def solution(brown, yellow):
    total = brown + yellow
    for height in range(int(total**0.5), 2, -1):
        if total % height == 0:
            return [total // height, height]
