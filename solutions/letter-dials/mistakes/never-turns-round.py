# verdict: WA
# en: moving the cursor only right or only left, although turning round once can be shorter
# ko: 커서를 한 방향으로만 옮기는 풀이. 도중에 한 번 되돌아가는 편이 더 짧을 수 있습니다
def solution(name):
    presses = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    return presses + min(len(name[1:].rstrip("A")), len(name[1:].lstrip("A")))
