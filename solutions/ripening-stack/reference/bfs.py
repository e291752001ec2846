"""BFS night by night, starting from all the fermented blocks together.

The frame is one flat list. An empty slot ends each row, an empty row each layer and an
empty layer the whole frame, so a step over any edge lands on an empty slot. (A negative
index counts from the end, which is that empty layer.)
Time and memory O(M * N * H).
"""

from __future__ import annotations

EMPTY, FRESH, FERMENTED = "-1", "0", "1"


def main() -> None:
    columns, rows, layers = map(int, input().split())
    row_size = columns + 1
    layer_size = row_size * (rows + 1)
    frame: list[str] = []
    for _ in range(layers):
        for _ in range(rows):
            frame += [*input().split(), EMPTY]
        frame += [EMPTY] * row_size
    frame += [EMPTY] * layer_size

    steps = (-1, 1, -row_size, row_size, -layer_size, layer_size)
    frontier = [slot for slot, block in enumerate(frame) if block == FERMENTED]
    # The last round ferments nothing, so it is not a night to count.
    nights = -1
    while frontier:
        nights += 1
        spreading, frontier = frontier, []
        for slot in spreading:
            for step in steps:
                if frame[slot + step] == FRESH:
                    frame[slot + step] = FERMENTED
                    frontier.append(slot + step)
    print(-1 if FRESH in frame else nights)


if __name__ == "__main__":
    main()
