"""Count the items of each kind, and multiply the choices that the kinds offer.

Time and memory O(N) for N items.
"""

from __future__ import annotations

from collections import Counter


def solution(clothes: list[list[str]]) -> int:
    items_by_kind = Counter(kind for _name, kind in clothes)
    outfits = 1
    for items in items_by_kind.values():
        outfits *= items + 1  # The extra choice is to wear none of this kind.
    return outfits - 1  # Wearing nothing at all is not an outfit.
