"""Recall for a plan that was narrowed: a lane keeps only the products that have all of its required keywords."""

from collections.abc import Mapping, Sequence

from huojia.v1.shelf_pb2 import CandidateLane, CandidatePool
from product_search.index.text_index import TextQuery
from product_search.lanes import Lane
from product_search.recall.lane_recall import LaneRecall
from product_search.search import Search

Required = Mapping[tuple[int, str], Sequence[str]]  # By want and type.

_DEEPER = 8


def required_by(pool: CandidatePool) -> Required:
    return {(lane.want_index, lane.product_type): lane.required_keywords for lane in pool.lanes}


class NarrowedRecall(LaneRecall):
    def __init__(self, required: Required) -> None:
        super().__init__()
        self._required = required

    async def __call__(self, search: Search, lanes: Sequence[Lane], depth: int) -> CandidatePool:
        pool = await super().__call__(search, lanes, depth)
        for lane, found in zip(lanes, pool.lanes, strict=True):
            if keywords := self._required.get((lane.want_index, lane.product_type)):
                found.CopyFrom(await self._narrowed(search, lane, keywords, depth))
        return pool

    async def _narrowed(self, search: Search, lane: Lane, keywords: Sequence[str], depth: int) -> CandidateLane:
        """What is narrowed is the whole lane, so this reads on until it has enough or the lane ends."""
        having, reach = _having(search, keywords), depth
        while True:
            found = (await super().__call__(search, [lane], reach)).lanes[0]
            kept = [candidate for candidate in found.candidates if candidate.prod_no in having]
            if len(kept) > depth or not found.cut:
                return CandidateLane(
                    want_index=lane.want_index,
                    product_type=lane.product_type,
                    candidates=kept[:depth],
                    cut=len(kept) > depth,
                    keywords=lane.keywords,
                    required_keywords=keywords,
                )
            reach *= _DEEPER


def _having(search: Search, keywords: Sequence[str]) -> set[str]:
    text, prod_nos = search.snapshot.text, search.snapshot.prod_nos
    each = ({prod_nos[row] for row, _ in text.search(TextQuery([keyword]), len(prod_nos))} for keyword in keywords)
    return set.intersection(*each)
