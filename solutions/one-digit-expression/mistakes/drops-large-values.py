# verdict: WA
# en: dropping values above 32,000, although a later division can bring them back into range
# ko: 32,000보다 큰 값을 버리는 풀이. 나중에 나누면 다시 범위 안으로 들어올 수 있습니다
def solution(N, number):
    values = [set()]
    for count in range(1, 9):
        made = {int(str(N) * count)}
        for left in range(1, count):
            for a in values[left]:
                for b in values[count - left]:
                    made.update((a + b, a - b, a * b, a // b))
        if number in made:
            return count
        values.append({value for value in made if 0 < value <= 32000})
    return -1
