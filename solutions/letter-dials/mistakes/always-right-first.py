# verdict: WA
# en: trying right and then left, but never left and then right
# ko: 오른쪽으로 갔다가 되돌아오는 경우만 보고, 왼쪽으로 먼저 가는 경우를 빠뜨린 풀이
def solution(name):
    presses = sum(min(ord(c) - 65, 91 - ord(c)) for c in name)
    moves = len(name[1:].rstrip("A"))
    for i in range(len(name)):
        left = len(name[i + 1 :].lstrip("A"))
        moves = min(moves, 2 * i + left)
    return presses + moves
