"""Recursive DFS: a block's size is one house plus whatever its neighbours add.

The recursion is at most 625 calls deep, within Python's default limit.
Time O(N²) and a sort of the sizes, memory O(N²).
"""

from __future__ import annotations


def visit(town: list[list[str]], row: int, col: int) -> int:
    """Clear the houses joined to this lot and return how many there were."""
    n = len(town)
    if not (0 <= row < n and 0 <= col < n) or town[row][col] == "0":
        return 0
    town[row][col] = "0"
    return (
        1
        + visit(town, row - 1, col)
        + visit(town, row + 1, col)
        + visit(town, row, col - 1)
        + visit(town, row, col + 1)
    )


def main() -> None:
    n = int(input())
    town = [list(input().strip()) for _ in range(n)]
    found = [visit(town, row, col) for row in range(n) for col in range(n)]
    sizes = sorted(size for size in found if size > 0)
    print(len(sizes), *sizes, sep="\n")


if __name__ == "__main__":
    main()
