"""Count the islets by DFS at level 0 and at every height that occurs.

Between two such levels nothing changes. The pond is kept as one flat list with a
border of height 0, which is never dry, so no bounds test is needed.
Time O(H * N²) for H different heights, memory O(N²).
"""

from __future__ import annotations


def count_islets(pond: list[int], width: int, level: int) -> int:
    dry = [height > level for height in pond]
    islets = 0
    for start in range(len(pond)):
        if dry[start]:
            islets += 1
            dry[start] = False
            stack = [start]
            while stack:
                here = stack.pop()
                for near in (here - width, here + width, here - 1, here + 1):
                    if dry[near]:
                        dry[near] = False
                        stack.append(near)
    return islets


def main() -> None:
    n = int(input())
    width = n + 2
    pond = [0] * width
    for _ in range(n):
        pond += [0, *map(int, input().split()), 0]
    pond += [0] * width
    print(max(count_islets(pond, width, level) for level in set(pond)))


if __name__ == "__main__":
    main()
