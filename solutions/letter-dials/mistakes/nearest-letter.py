# verdict: WA
# en: always moving to the nearest unfinished letter, which can make the rest of the way longer
# ko: 항상 가장 가까운 글자로 이동하는 풀이. 그 때문에 남은 길이 더 멀어질 수 있습니다
def solution(name):
    n = len(name)
    presses = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    todo = [i for i in range(n) if name[i] != "A"]
    cursor = 0
    while todo:
        steps, cursor = min((min((i - cursor) % n, (cursor - i) % n), i) for i in todo)
        presses += steps
        todo.remove(cursor)
    return presses
