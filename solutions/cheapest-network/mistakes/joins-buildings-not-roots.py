# verdict: WA
# en: changing the parent of a building instead of its root, which leaves the rest of its group behind
# ko: 루트가 아닌 건물 자신의 부모를 바꿔서, 묶음의 나머지 건물이 합쳐지지 않는 풀이
def solution(n, costs):
    parent = list(range(n))

    def find(x):
        return x if parent[x] == x else find(parent[x])

    total = 0
    for a, b, price in sorted(costs, key=lambda cable: cable[2]):
        if find(a) != find(b):
            parent[b] = find(a)
            total += price
    return total
