# verdict: WA
# en: counting one for each pair, although two marbles vanish
# ko: 구슬이 두 개씩 사라지는데 한 쌍에 1만 더하는 풀이
def solution(board, moves):
    jar = []
    answer = 0
    for move in moves:
        column = move - 1
        for row in board:
            if row[column] != 0:
                if jar and jar[-1] == row[column]:
                    jar.pop()
                    answer += 1
                else:
                    jar.append(row[column])
                row[column] = 0
                break
    return answer
