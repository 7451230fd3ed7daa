"""Finds the products that "the second one", "these" or a bare "how much?" point at."""

from collections.abc import Sequence

from huojia.v1.need_pb2 import NAME_MATCH_EXACT, Anchor, Conversation, Need, ShownProduct
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals

_MOST_AT_ONCE = 4


def pointed_at(
    conversation: Conversation, sentence: Sentence, positions: Sequence[int], need: Need, signals: Signals
) -> list[Anchor]:
    """Empty if the message points at nothing, or at something that is not there."""
    shelf = conversation.shelf
    if not all(0 < abs(position) <= len(shelf) for position in positions):
        return []
    numbered = [shelf[position - 1 if position > 0 else position] for position in positions]
    products = [*_implied(conversation, sentence, len(numbered) + len(need.anchors), need, signals), *numbered]
    return [
        Anchor(name=product.product_name, match=NAME_MATCH_EXACT, prod_nos=[prod_no])
        for prod_no, product in {product.prod_no: product for product in products}.items()
    ]


def _implied(
    conversation: Conversation, sentence: Sentence, named: int, need: Need, signals: Signals
) -> Sequence[ShownProduct]:
    """What the message means besides the `named` products that it names or numbers."""
    focus, shelf = conversation.focus, conversation.shelf[:_MOST_AT_ONCE]
    if named:  # "And compared with the third?"
        return (
            focus[:1]
            if named == 1 and signals["compare"] and (sentence.has("this") or not sentence.has("type"))
            else []
        )
    if sentence.has("these"):
        return focus if len(focus) > 1 else shelf
    if sentence.has("this"):
        return focus[:1]
    if sentence.has("type", "product", "limit", "more", "company") or signals["off_topic"] or signals["service"]:
        return []
    if signals["compare"] and not sentence.has("topic", "trait", "feature"):
        return focus if len(focus) > 1 else shelf
    if signals["choose"] or sentence.has("cheapest", "dearest", "lift"):
        return []
    if need.asked_fields:
        return focus or shelf
    asks_about_it = signals["doubt"] and not signals["question"] and (need.topics or len(need.words) < 3)
    return focus if asks_about_it else []
