"""Finds the products that "the second one", "these" or a bare "how much?" point at."""

from collections.abc import Sequence

from huojia.v1.need_pb2 import NAME_MATCH_EXACT, ORDER_CHEAPEST, Anchor, Conversation, Need, ShownProduct
from product_search.understanding.follow_ups import goes_with_it, says_nothing_new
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
    several = focus if len(focus) > 1 else shelf
    if named:  # "And compared with the third?"
        has_a_rival = named > 1 or (sentence.has("type") and not sentence.has("this"))
        return focus[:1] if signals["compare"] and not has_a_rival else []
    if sentence.hints("two", sentence.of_kind("these")):
        pair = next((each for each in (focus, conversation.discussed, shelf) if len(each) == 2), [])
        return _by_price(pair, need) if need.order else pair
    if need.order and (ranked := _asked_by_price(conversation, sentence, need, signals)):
        return ranked
    if goes_with_it(sentence):
        return []
    if sentence.has("this", "these"):
        return several if sentence.has("these") else focus[:1]
    if _asks_what_is_covered(sentence, need, signals):
        return focus or shelf
    is_a_search = sentence.has("type", "product", "limit", "more", "company", "return_to")
    if is_a_search or signals["off_topic"] or signals["service"]:
        return []
    if signals["compare"] and not sentence.has("topic", "trait", "feature"):
        return several
    if not need.order and says_nothing_new(need):
        if sentence.has("than"):  # "Anything similar?"
            return focus[:1]
        if signals["choose"] and sentence.hints("which_one", sentence.tokens) and not sentence.has("buy"):
            return several  # "Which is best?" gets the cards side by side, and no verdict.
    weighs_them = sentence.hints("which_one", sentence.tokens) and len(need.words) == 1 and not need.order
    if weighs_them and says_nothing_new(Need(wants=need.wants)):  # "Which one is lighter?"
        return several
    if signals["choose"] or sentence.has("cheapest", "dearest", "lift"):
        return []
    if sentence.has("continue") and sentence.has("model"):
        return []
    if need.asked_fields:
        return focus or shelf
    asks_about_it = signals["doubt"] and not signals["question"] and (need.topics or len(need.words) < 3)
    return focus if asks_about_it else []


def _asks_what_is_covered(sentence: Sentence, need: Need, signals: Signals) -> bool:
    """ "Is diving covered?", with no story of a claim around it."""
    asks = signals["doubt"] and (signals["service"] or sentence.has("worry")) and not signals["choose"]
    is_bare = not need.words and not sentence.has("type", "product", "limit", "company")
    return bool(asks) and is_bare and sentence.has("feature", "activity", "concern")


def _asked_by_price(conversation: Conversation, sentence: Sentence, need: Need, signals: Signals) -> list[ShownProduct]:
    """ "Which is the cheapest?" is about the cards shown, where "something cheaper" is another search."""
    is_bare = not need.words and not sentence.has("type", "product", "limit", "company", "role", "model", "years")
    if sentence.has("these") or (is_bare and signals["compare"]):
        among = conversation.focus if len(conversation.focus) > 1 else conversation.shelf
        return _by_price(among, need)[:_MOST_AT_ONCE]
    if is_bare and need.asked_fields:
        return [each for each in _by_price(conversation.shelf, need)[:1] if each.HasField("price")]
    return []


def _by_price(products: Sequence[ShownProduct], need: Need) -> list[ShownProduct]:
    sign = 1 if need.order == ORDER_CHEAPEST else -1
    return sorted(products, key=lambda each: (not each.HasField("price"), sign * each.price))
