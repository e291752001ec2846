# verdict: TLE
# en: searching on from a sauce that was already reached, which walks every path of the graph
# ko: 이미 닿은 소스에서도 다시 탐색해서, 그래프의 모든 경로를 따라가는 풀이
def solution(n, results):
    milder = [[] for _ in range(n + 1)]
    for a, b in results:
        milder[a].append(b)
    known = [set() for _ in range(n + 1)]

    def visit(start, sauce):
        for other in milder[sauce]:
            known[start].add(other)
            known[other].add(start)
            visit(start, other)

    for start in range(1, n + 1):
        visit(start, start)
    return sum(len(others) == n - 1 for others in known)
