"""From a need to its intent and to the ability that serves it."""

from enum import StrEnum

from huojia.v1 import events_pb2, need_pb2
from huojia.v1.need_pb2 import Need


class Ability(StrEnum):
    FAST = "fast_search_products"
    DEEP = "search_products_deep"
    DESCRIBE = "describe_products"


def intent_of(need: Need) -> events_pb2.Intent.ValueType:
    return {
        need_pb2.ASK_LOOKUP: events_pb2.INTENT_PRODUCT_LOOKUP,
        need_pb2.ASK_SEARCH: events_pb2.INTENT_PRODUCT_SEARCH,
        need_pb2.ASK_OFF_TOPIC: events_pb2.INTENT_OFF_TOPIC,
    }.get(need.ask, events_pb2.INTENT_COMPARE_OR_QA)


def ability_for(need: Need) -> Ability | None:
    """None when the reply needs no product."""
    if need.ask in (need_pb2.ASK_LOOKUP, need_pb2.ASK_SEARCH):
        return Ability.DEEP if need.complex else Ability.FAST
    if need.ask in (need_pb2.ASK_QUESTION, need_pb2.ASK_COMPARE) and need.anchors:
        return Ability.DESCRIBE
    return None
