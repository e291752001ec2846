# verdict: WA
# en: not stopping after the top marble, so that one move empties the whole tube
# ko: 맨 위 구슬을 꺼낸 뒤 멈추지 않아 한 번에 관을 모두 비우는 풀이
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
                row[column] = 0
    return answer
