# verdict: WA
# en: adding up the counts of the neighbours, so that a sauce reached in two ways is counted twice
# ko: 이웃한 소스의 개수를 그대로 더해서, 두 갈래로 닿는 소스를 두 번 세는 풀이
def count(graph, sauce, memo):
    if sauce not in memo:
        memo[sauce] = sum(1 + count(graph, other, memo) for other in graph[sauce])
    return memo[sauce]


def solution(n, results):
    milder = [set() for _ in range(n + 1)]
    hotter = [set() for _ in range(n + 1)]
    for a, b in results:
        milder[a].add(b)
        hotter[b].add(a)
    below, above = {}, {}
    return sum(
        count(milder, sauce, below) + count(hotter, sauce, above) == n - 1
        for sauce in range(1, n + 1)
    )
