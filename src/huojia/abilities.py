"""The ways to answer a need with products, and which of them a need calls for."""

from enum import StrEnum

from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Need

SEARCHING = (need_pb2.ASK_LOOKUP, need_pb2.ASK_SEARCH)
DESCRIBING = (need_pb2.ASK_QUESTION, need_pb2.ASK_COMPARE)


class Ability(StrEnum):
    FAST = "fast_search_products"
    DEEP = "search_products_deep"
    DESCRIBE = "describe_products"


def ability_for(need: Need) -> Ability | None:
    """None when the reply needs no product."""
    if need.ask in SEARCHING:
        return Ability.DEEP if need.complex else Ability.FAST
    if need.ask in DESCRIBING and need.anchors:
        return Ability.DESCRIBE
    return None
