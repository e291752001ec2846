# verdict: WA
# en: leaving the starting point out of the visited points, which misses the patch that closes there
# ko: 출발점을 방문한 점에 넣지 않아서, 출발점에서 닫히는 조각을 놓치는 풀이
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def solution(arrows):
    here = (0, 0)
    points, edges = set(), set()
    patches = 0
    for arrow in arrows:
        for _ in range(2):
            there = (here[0] + STEPS[arrow][0], here[1] + STEPS[arrow][1])
            if there in points and (here, there) not in edges:
                patches += 1
            points.add(there)
            edges.update([(here, there), (there, here)])
            here = there
    return patches
