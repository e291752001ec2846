# verdict: WA
# en: looking only at grid points, which misses two diagonals that cross in the middle of a square
# ko: 격자점만 확인해서, 정사각형 한가운데에서 교차하는 두 대각선을 놓치는 풀이
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def solution(arrows):
    here = (0, 0)
    points, edges = {here}, set()
    patches = 0
    for arrow in arrows:
        there = (here[0] + STEPS[arrow][0], here[1] + STEPS[arrow][1])
        if there in points and (here, there) not in edges:
            patches += 1
        points.add(there)
        edges.update([(here, there), (there, here)])
        here = there
    return patches
