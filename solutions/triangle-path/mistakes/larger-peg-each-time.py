# verdict: WA
# en: always falling to the peg with more points, without looking at what lies below it
# ko: 그 아래에 무엇이 있는지 보지 않고 매번 점수가 큰 못으로 내려가는 풀이
def solution(triangle):
    score = triangle[0][0]
    col = 0
    for row in triangle[1:]:
        if row[col + 1] > row[col]:
            col += 1
        score += row[col]
    return score
