# verdict: WA
# en: dropping a 0 into the jar when the tube is empty
# ko: 관이 비어 있을 때 병에 0을 넣는 풀이
def lift(board, column):
    for row in board:
        if row[column] != 0:
            marble, row[column] = row[column], 0
            return marble
    return 0


def solution(board, moves):
    jar = []
    answer = 0
    for move in moves:
        marble = lift(board, move - 1)
        if jar and jar[-1] == marble:
            jar.pop()
            answer += 2
        else:
            jar.append(marble)
    return answer
