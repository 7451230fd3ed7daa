"""Decides what kind of answer a message calls for."""

import math

from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Need
from product_search.index.snapshot import Snapshot
from product_search.understanding.people import has_age
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals, shopping_score


def ask_of(need: Need, sentence: Sentence, signals: Signals, snapshot: Snapshot) -> pb.Ask.ValueType:
    score = shopping_score(signals)
    if need.anchors:
        return _about_named(need, sentence, signals)
    if not need.words and (
        sentence.has("position") or (sentence.has("this", "these", "more") and len(sentence.tokens) < 4)
    ):
        return pb.ASK_UNCLEAR
    if not _is_on_topic(need, sentence, signals, snapshot):
        return pb.ASK_OFF_TOPIC
    if sentence.has("position") or (
        sentence.has("this", "these") and not signals["choose"] and not sentence.has("role")
    ):
        return pb.ASK_UNCLEAR
    if signals["compare"] and len(sentence.of_kind("type", "trait", "topic", "feature")) > 1 and score < 3:
        return pb.ASK_COMPARE
    # With nothing to go by, a plain description is a search, and a long story is not.
    is_plain = len(need.words) <= 2 or snapshot.pack.matching.keywords or _states_conditions(need)
    is_bare_topic = sentence.has("topic", "trait", "measure") and not sentence.has(
        "product", "type", "buy", "feature", "limit", "years"
    )
    if (score > 0 and not (is_bare_topic and score < 4)) or (
        score == 0 and is_plain and not is_bare_topic and not signals["question"] and not signals["service"]
    ):
        return pb.ASK_SEARCH
    return pb.ASK_SERVICE if signals["service"] else pb.ASK_QUESTION


def _about_named(need: Need, sentence: Sentence, signals: Signals) -> pb.Ask.ValueType:
    if signals["compare"] or (
        len(need.anchors) > 1 and (signals["choose"] or sentence.has("position", "these", "than", "cheapest"))
    ):
        return pb.ASK_COMPARE
    asks = signals["question"] or signals["service"] or signals["doubt"] or need.asked_fields
    return pb.ASK_QUESTION if asks or not sentence.has("name") else pb.ASK_LOOKUP


def _is_on_topic(need: Need, sentence: Sentence, signals: Signals, snapshot: Snapshot) -> bool:
    if signals["off_topic"] and not (signals["choose"] and sentence.has("product", "type")):
        return sentence.has("product", "type") and signals["shop"] > 0
    if sentence.has("product", "type", "topic", "model") or signals["service"]:
        return True
    if not need.words:
        is_shopping = sentence.has("buy") or signals["choose"] > 0
        return (
            is_shopping
            or _states_conditions(need)
            or sentence.has("company", "feature", "concern", "trait", "cheapest")
        )
    if sentence.has("feature", "concern", "trait", "condition", "years") and (
        sentence.has("buy") or len(need.words) < 2
    ):
        return True
    if snapshot.pack.matching.keywords:
        return snapshot.text.most_together(need.words, math.ceil(len(need.words) * 0.6))
    return (
        not signals["doubt"]
        and all(len(word) > 1 for word in need.words)
        and len(sentence.tokens) < 4
        and snapshot.text.most_together(need.words, len(need.words))
    )


def _states_conditions(need: Need) -> bool:
    return bool(need.limits) or any(has_age(want.person) or want.person.terms for want in need.wants)
