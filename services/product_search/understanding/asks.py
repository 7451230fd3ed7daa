"""Decides what kind of answer a message calls for."""

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Need
from product_search.index.lexicon import Token
from product_search.index.name_forms import is_everyday
from product_search.index.snapshot import Snapshot
from product_search.index.text_index import least_of
from product_search.understanding.people import has_age
from product_search.understanding.sentence import Sentence, overlap
from product_search.understanding.signals import Signals, shopping_score
from product_search.understanding.wants import is_everyday_word

# What says which products are wanted, as against merely being about the domain.
_SPECIFIC = ("type", "feature", "concern", "activity", "place", "role", "years", "limit", "condition", "model")
_OF_THE_TRADE = ("product", "type", "company", "feature", "topic", "aspect", "measure", "buy", "worry", "this", "years")
_LONGEST_NAMESAKE = 4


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
    if shopping_score(signals) + _evidence(need, sentence, snapshot.pack) > 0:
        return pb.ASK_SEARCH
    return pb.ASK_SERVICE if signals["service"] else pb.ASK_QUESTION


def is_namesake(name: Token, sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    """A short name in talk of other things is more likely the song, the hero or the blessing that it was taken from."""
    rules = pack.names
    others = [token for token in sentence.tokens if not overlap(token, name)]
    if not rules.endings or len(name.value) > _LONGEST_NAMESAKE or any(each.kind in _OF_THE_TRADE for each in others):
        return False
    strangers = sum(token.kind == "word" and sentence.is_content(token) for token in others)
    if signals["off_topic"]:
        return not signals["choose"]
    if all(token.kind in ("filler", "cheapest") or sentence.is_grammar(token) for token in sentence.touching(name)):
        return strangers > 0 or sentence.has("role")
    is_coined = not is_everyday(name.value) and not set(name.value).isdisjoint(rules.typical_characters)
    return strangers > 1 and not is_coined and not signals["choose"]


def _evidence(need: Need, sentence: Sentence, pack: Pack) -> float:
    """How much the message looks like a description of a product, whatever its phrasing. A long story does not."""
    if pack.matching.keywords:
        return 0.5
    is_specific = sentence.has(*_SPECIFIC) or any(pack.concept(each.value).types for each in sentence.of_kind("trait"))
    names_no_product = not sentence.has("product", "type", "feature", "concern")
    return (
        0.5
        + (0.75 if _states_conditions(need) and sentence.has("type", "years", "limit") and not names_no_product else 0)
        - min(1.5, max(0, len(need.words) - is_specific * 2) * 0.5)
        - (1 if sentence.has("topic") else 0)
        # "How much is it?" asks for products only if it says which.
        - (1 if need.asked_fields and not sentence.has(*_SPECIFIC, "company") else 0)
        # Talk of what somebody has already, such as state insurance, with nothing to buy in sight.
        - (4 if names_no_product and sentence.has("trait", "topic", "measure") and not is_specific else 0)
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
    pack = snapshot.pack
    hints = [is_everyday_word(token, sentence, pack) for token in sentence.of_kind("type")]
    if sentence.has("product", "topic", "model") or not all(hints) or signals["service"]:
        return True
    if not pack.matching.keywords and _buys_something_else(sentence, pack):
        return False
    is_shopping = sentence.has("buy") or signals["choose"] > 0
    if hints:
        return is_shopping or sentence.has("worry") or not (need.words or signals["doubt"])
    if not need.words and not need.nuances:
        return is_shopping or _states_conditions(need) or sentence.has("company", "feature", "concern", "cheapest")
    if sentence.has("feature", "concern", "trait", "condition") and (is_shopping or len(need.words) < 2):
        return True
    if sentence.has("years") and (is_shopping or (sentence.has("role") and len(need.words) < 2)):
        return True
    if pack.matching.keywords:
        return snapshot.text.most_together(need.words, least_of(need.words))
    # A term or two that only the catalogue knows.
    is_terse = len(sentence.tokens) < 4 and not signals["doubt"] and all(len(word) > 1 for word in need.words)
    return is_terse and snapshot.text.most_together(need.words, len(need.words))


def _buys_something_else(sentence: Sentence, pack: Pack) -> bool:
    """Asking which pills to buy for diabetes names an illness, but no product of the domain."""
    bought = (sentence.beside(sentence.index(cue), 1, ("filler", "item", "used")) for cue in sentence.of_kind("buy"))
    return any(
        (sentence.is_content(token) if token.kind == "word" else is_everyday_word(token, sentence, pack))
        and all(each.kind != "of" for each in sentence.around(sentence.index(token), 1))
        for token in bought
    )


def _states_conditions(need: Need) -> bool:
    return bool(need.limits) or any(has_age(want.person) or want.person.terms for want in need.wants)
