"""A pool and a need's named products, as the ranked lists that the shelf is filled from."""

from dataclasses import dataclass

from huojia.v1.need_pb2 import NAME_MATCH_GENERIC, Anchor
from huojia.v1.shelf_pb2 import CandidatePool
from product_search.lanes import Lane, lane_for
from product_search.search import Search


@dataclass(frozen=True, slots=True, eq=False)
class Queue:
    lane: Lane
    prod_nos: list[str]
    anchor: Anchor | None = None  # Set when these products bear a name that the user gave.
    cut: bool = False

    @property
    def is_named(self) -> bool:
        """A product that the user named is shown even if it fails a condition."""
        return self.anchor is not None and self.anchor.match != NAME_MATCH_GENERIC


def normalize_candidates(search: Search, pool: CandidatePool) -> list[Queue]:
    """Named products first. The cache knows nothing of what this user has seen, so that is taken out here."""
    need, pack = search.need, search.pack
    seen = set(need.seen_prod_nos)
    queues = [
        Queue(lane_for(need, 0, "", pack), [each for each in anchor.prod_nos if each not in seen], anchor)
        for anchor in need.anchors
    ]
    seen.update(prod_no for anchor in need.anchors for prod_no in anchor.prod_nos)
    # A cached pool has its lanes in the order of whoever asked first.
    places = {(lane.want_index, lane.product_type): place for place, lane in enumerate(search.lanes)}
    for found in sorted(pool.lanes, key=lambda each: places.get((each.want_index, each.product_type), len(places))):
        place = places.get((found.want_index, found.product_type))
        if place is None or found.keywords:
            lane = lane_for(need, found.want_index, found.product_type, pack, found.keywords)
        else:
            lane = search.lanes[place]
        queues.append(
            Queue(lane, [each.prod_no for each in found.candidates if each.prod_no not in seen], cut=found.cut)
        )
    return queues
