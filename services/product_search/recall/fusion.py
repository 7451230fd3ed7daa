"""Merges rankings by reciprocal rank, since text and vector scores share no scale."""

from collections.abc import Iterable
from typing import TypeVar

Key = TypeVar("Key")

_RANK_OFFSET = 60  # The usual constant.


def fused(*rankings: Iterable[tuple[Key, float]]) -> list[tuple[Key, float]]:
    """Equal scores share a rank, so a ranking that cannot tell products apart leaves their order to the other."""
    totals: dict[Key, float] = {}
    for hits in rankings:
        ranks: dict[float, int] = {}
        for place, (key, score) in enumerate(sorted(hits, key=lambda hit: -hit[1]), start=1):
            totals[key] = totals.get(key, 0) + 1 / (_RANK_OFFSET + ranks.setdefault(score, place))
    return sorted(totals.items(), key=lambda hit: -hit[1])
