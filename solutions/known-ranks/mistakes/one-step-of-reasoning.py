# verdict: WA
# en: following at most two notes in a row, though a chain of notes can be of any length
# ko: 기록을 두 개까지만 이어 보는 풀이. 기록은 얼마든지 길게 이어질 수 있습니다
def within_two(graph, sauce):
    return graph[sauce].union(*(graph[other] for other in graph[sauce]))


def solution(n, results):
    milder = [set() for _ in range(n + 1)]
    hotter = [set() for _ in range(n + 1)]
    for a, b in results:
        milder[a].add(b)
        hotter[b].add(a)
    return sum(
        len(within_two(milder, sauce) | within_two(hotter, sauce)) == n - 1
        for sauce in range(1, n + 1)
    )
