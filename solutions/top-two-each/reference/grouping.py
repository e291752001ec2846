"""Group the games by genre, sort the genres by total, and take the best two of each.

Time O(N log N) for N games. Memory O(N).
"""

from __future__ import annotations

from collections import defaultdict


def solution(genres: list[str], plays: list[int]) -> list[int]:
    games: dict[str, list[int]] = defaultdict(list)
    total: dict[str, int] = defaultdict(int)
    for game, genre in enumerate(genres):
        games[genre].append(game)
        total[genre] += plays[game]

    shelf = []
    for genre in sorted(total, key=lambda genre: -total[genre]):
        # The minus puts more plays first; the number settles a tie.
        ranked = sorted(games[genre], key=lambda game: (-plays[game], game))
        shelf.extend(ranked[:2])
    return shelf
