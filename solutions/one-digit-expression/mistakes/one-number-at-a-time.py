# verdict: WA
# en: only ever applying one typed number to the result so far, which misses expressions like 4 × 4 + 4 ÷ 4
# ko: 지금까지의 결과에 수를 하나씩만 덧붙여서 4 × 4 + 4 ÷ 4 같은 식을 놓치는 풀이
def solution(N, number):
    values = [set()]
    for count in range(1, 9):
        made = {int(str(N) * count)}
        for length in range(1, count):
            b = int(str(N) * length)
            for a in values[count - length]:
                made.update((a + b, a - b, a * b, a // b))
        if number in made:
            return count
        values.append(made)
    return -1
