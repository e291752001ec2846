# verdict: WA
# en: remembering a stitch in one direction only, so that going back over it counts as a patch
# ko: 지나온 선을 한 방향으로만 기록해서, 되돌아갈 때도 조각이 생겼다고 세는 풀이
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def solution(arrows):
    here = (0, 0)
    points, edges = {here}, set()
    patches = 0
    for arrow in arrows:
        for _ in range(2):
            there = (here[0] + STEPS[arrow][0], here[1] + STEPS[arrow][1])
            if there in points and (here, there) not in edges:
                patches += 1
            points.add(there)
            edges.add((here, there))
            here = there
    return patches
