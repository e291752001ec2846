# verdict: TLE
# en: keeping the points and edges in lists, which are searched from the start at every step
# ko: 점과 간선을 리스트에 저장해서, 걸음마다 처음부터 끝까지 뒤지는 풀이
STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def solution(arrows):
    here = (0, 0)
    points, edges = [here], []
    patches = 0
    for arrow in arrows:
        for _ in range(2):
            there = (here[0] + STEPS[arrow][0], here[1] + STEPS[arrow][1])
            if there not in points:
                points.append(there)
            elif (here, there) not in edges:
                patches += 1
            edges += [(here, there), (there, here)]
            here = there
    return patches
