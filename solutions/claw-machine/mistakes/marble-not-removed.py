# verdict: WA
# en: leaving the lifted marble on the board, so that it is taken again
# ko: 꺼낸 구슬을 격자에서 지우지 않아 같은 구슬을 또 꺼내는 풀이
def solution(board, moves):
    jar = []
    answer = 0
    for move in moves:
        column = move - 1
        for row in board:
            if row[column] != 0:
                if jar and jar[-1] == row[column]:
                    jar.pop()
                    answer += 2
                else:
                    jar.append(row[column])
                break
    return answer
