"""Decides what kind of answer a message calls for."""

import math

from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Need
from product_search.index.snapshot import Snapshot
from product_search.understanding.people import has_age
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals, shopping_score

# What says which products are wanted, as against merely being about the domain.
_SPECIFIC = ("type", "feature", "concern", "activity", "place", "role", "years", "limit", "condition", "model")


def ask_of(need: Need, sentence: Sentence, signals: Signals, snapshot: Snapshot) -> pb.Ask.ValueType:
    if need.anchors:
        return _about_named(need, sentence, signals)
    is_on_topic = _is_on_topic(need, sentence, signals, snapshot)
    if _points_at_nothing(need, sentence, signals, is_on_topic):
        return pb.ASK_UNCLEAR
    if not is_on_topic:
        return pb.ASK_OFF_TOPIC
    if signals["compare"] and not signals["choose"] and len(sentence.of_kind("type", "trait", "topic", "feature")) > 1:
        return pb.ASK_COMPARE
    if shopping_score(signals) + _evidence(need, sentence, snapshot.pack.matching.keywords) > 0:
        return pb.ASK_SEARCH
    return pb.ASK_SERVICE if signals["service"] else pb.ASK_QUESTION


def _evidence(need: Need, sentence: Sentence, keywords: bool) -> float:
    """How much the message looks like a description of a product, whatever its phrasing. A long story does not."""
    if keywords:
        return 0.5
    is_specific = sentence.has(*_SPECIFIC)
    names_no_product = not sentence.has("product", "type", "feature", "concern")
    return (
        0.5
        + (0.75 if _states_conditions(need) and sentence.has("type", "product") else 0)
        - min(1.5, max(0, len(need.words) - is_specific * 2) * 0.5)
        - (1 if sentence.has("topic") else 0)
        # Talk of what somebody has already, such as state insurance, with nothing to buy in sight.
        - (3 if names_no_product and sentence.has("trait", "topic", "measure") and not is_specific else 0)
    )


def _about_named(need: Need, sentence: Sentence, signals: Signals) -> pb.Ask.ValueType:
    weighs_them = signals["choose"] or signals["doubt"] or sentence.has("position", "these", "than", "cheapest")
    if signals["compare"] or (len(need.anchors) > 1 and weighs_them):
        return pb.ASK_COMPARE
    asks = signals["question"] or signals["service"] or signals["doubt"] or need.asked_fields
    return pb.ASK_QUESTION if asks or not sentence.has("name") else pb.ASK_LOOKUP


def _points_at_nothing(need: Need, sentence: Sentence, signals: Signals, is_on_topic: bool) -> bool:
    if sentence.has("position"):
        return is_on_topic or not need.words
    if sentence.has("this", "these") and not signals["choose"] and not signals["service"]:
        return len(need.words) <= is_on_topic and not sentence.has("role", "buy")
    return sentence.has("more") and not need.words and not is_on_topic


def _is_on_topic(need: Need, sentence: Sentence, signals: Signals, snapshot: Snapshot) -> bool:
    if signals["off_topic"]:
        return sentence.has("product", "type") and bool(signals["choose"] or signals["shop"])
    if sentence.has("product", "type", "topic", "model") or signals["service"]:
        return True
    is_shopping = sentence.has("buy") or signals["choose"] > 0
    if not need.words and not need.nuances:
        return is_shopping or _states_conditions(need) or sentence.has("company", "feature", "concern", "cheapest")
    if sentence.has("feature", "concern", "trait", "condition") and (is_shopping or len(need.words) < 2):
        return True
    if sentence.has("years") and (is_shopping or (sentence.has("role") and len(need.words) < 2)):
        return True
    if snapshot.pack.matching.keywords:
        return snapshot.text.most_together(need.words, math.ceil(len(need.words) * 0.6))
    # A term or two that only the catalogue knows.
    is_terse = len(sentence.tokens) < 4 and not signals["doubt"] and all(len(word) > 1 for word in need.words)
    return is_terse and snapshot.text.most_together(need.words, len(need.words))


def _states_conditions(need: Need) -> bool:
    return bool(need.limits) or any(has_age(want.person) or want.person.terms for want in need.wants)
