# verdict: WA
# en: starting to look at two presses, although number may be N itself
# ko: number가 N 자신일 수도 있는데 두 번 누르는 경우부터 확인하는 풀이
def solution(N, number):
    values = [set(), {N}]
    for count in range(2, 9):
        made = {int(str(N) * count)}
        for left in range(1, count):
            for a in values[left]:
                for b in values[count - left]:
                    made.update((a + b, a - b, a * b, a // b))
        if number in made:
            return count
        values.append({value for value in made if value > 0})
    return -1
