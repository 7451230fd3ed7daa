"""Decides what kind of answer a message calls for."""

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Need
from product_search.conditions import has_age
from product_search.index.lexicon import Token
from product_search.index.name_forms import is_everyday
from product_search.index.snapshot import Snapshot
from product_search.index.text_index import least_of
from product_search.understanding.companies import refuses_a_company
from product_search.understanding.follow_ups import goes_with_it
from product_search.understanding.sentence import Sentence, overlap
from product_search.understanding.signals import Signals, shopping_score

# What says which products are wanted, as against merely being about the domain.
_SPECIFIC = ("type", "feature", "concern", "activity", "place", "role", "years", "limit", "condition", "model")
_OF_THE_TRADE = ("product", "type", "company", "feature", "topic", "aspect", "measure", "buy", "worry", "this", "years")
_LONGEST_NAMESAKE = 4


def ask_of(need: Need, sentence: Sentence, signals: Signals, snapshot: Snapshot) -> pb.Ask.ValueType:
    if need.anchors:
        return _about_named(need, sentence, signals, snapshot.pack)
    is_on_topic = _is_on_topic(need, sentence, signals, snapshot)
    if _points_at_nothing(need, sentence, signals, is_on_topic):
        return pb.ASK_UNCLEAR
    if not is_on_topic:
        return pb.ASK_OFF_TOPIC
    if signals["compare"] and not signals["choose"] and len(sentence.of_kind("type", "trait", "topic", "feature")) > 1:
        return pb.ASK_COMPARE
    if shopping_score(signals) + _evidence(need, sentence, signals, snapshot.pack) > 0:
        return pb.ASK_SEARCH
    return pb.ASK_SERVICE if signals["service"] else pb.ASK_QUESTION


def is_namesake(name: Token, sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    """A short name in talk of other things is more likely the song, the hero or the blessing that it was taken from."""
    rules = pack.names
    others = [token for token in sentence.tokens if not overlap(token, name)]
    if not rules.endings or len(name.value) > _LONGEST_NAMESAKE or any(each.kind in _OF_THE_TRADE for each in others):
        return False
    strangers = sum(map(sentence.is_loose_word, others))
    if signals["off_topic"]:
        return not signals["choose"]
    if all(token.kind in ("filler", "cheapest") or sentence.is_grammar(token) for token in sentence.touching(name)):
        return strangers > 0 or sentence.has("role")
    is_coined = not is_everyday(name.value) and not set(name.value).isdisjoint(rules.typical_characters)
    return strangers > 1 and not is_coined and not signals["choose"]


def _evidence(need: Need, sentence: Sentence, signals: Signals, pack: Pack) -> float:
    """How much the message looks like a description of a product, whatever its phrasing. A long story does not."""
    if pack.matching.keywords:
        return 0.5
    is_specific = sentence.has(*_SPECIFIC) or any(pack.concept(each.value).types for each in sentence.of_kind("trait"))
    names_a_product = sentence.has("product", "type", "feature", "concern")
    states_conditions = _states_conditions(need) and sentence.has("type", "years", "limit")
    is_explained = not (
        need.words or need.asked_fields or signals["question"] or signals["service"] or sentence.has("topic")
    )
    asks_which = sentence.hints("which", sentence.tokens)
    clues = (
        (0.75, states_conditions and names_a_product),
        (2, asks_which and names_a_product and is_explained),
        (-0.5, min(3, max(0, len(need.words) - is_specific * 2))),
        (-1, sentence.has("topic")),
        # Whatever trouble is told on the way, it ends in a wish, or in turning a company down.
        (3, _ends_in_a_wish(sentence, signals)),
        # "How much is it?" asks for products only if it says which.
        (-1, bool(need.asked_fields) and not sentence.has(*_SPECIFIC, "company")),
        # Talk of what somebody has already, such as state insurance, with nothing to buy in sight.
        (-4, not (names_a_product or is_specific) and sentence.has("trait", "topic", "measure")),
    )
    return 0.5 + sum(weight * count for weight, count in clues)


def _ends_in_a_wish(sentence: Sentence, signals: Signals) -> bool:
    for last in sentence.of_kind("type")[-1:]:
        ends_clause = all(each.kind in ("filler", "of") for each in sentence.around(sentence.index(last), 1))
        is_plain = ends_clause and not signals["doubt"] and not sentence.is_everyday_word(last)
        is_a_question = signals["question"] and last.clause == 0
        leaves_a_company = refuses_a_company(sentence) and not signals["service"]
        return not last.negated and (leaves_a_company or (is_plain and not is_a_question and sentence.is_wished(last)))
    return False


def _about_named(need: Need, sentence: Sentence, signals: Signals, pack: Pack) -> pb.Ask.ValueType:
    weighs_them = signals["choose"] or signals["doubt"] or sentence.has("position", "these", "than", "cheapest")
    describes = any(want.terms or want.person.ByteSize() for want in need.wants)
    asks_of_each = describes and not sentence.hints("which", sentence.tokens)  # "Can my father buy them?"
    if signals["compare"] or (len(need.anchors) > 1 and weighs_them and not asks_of_each):
        return pb.ASK_COMPARE
    says_about_what = need.words or need.asked_fields or describes
    is_procedure = signals["service"] and any(word in sentence.text for word in pack.hints.get("procedure", ()))
    if is_procedure and not says_about_what and not sentence.has("name"):  # "How do I claim on the first?"
        return pb.ASK_SERVICE
    asks = signals["question"] or signals["service"] or signals["doubt"] or need.asked_fields
    return pb.ASK_QUESTION if asks or not sentence.has("name") else pb.ASK_LOOKUP


def _points_at_nothing(need: Need, sentence: Sentence, signals: Signals, is_on_topic: bool) -> bool:
    if sentence.has("type") and (need.terms or sentence.has("years")) and not signals["compare"]:
        return False  # "A second medical policy, not theirs" says what it wants.
    if sentence.has("position"):
        return is_on_topic or not need.words
    if sentence.has("this", "these") and not (signals["choose"] or signals["service"] or goes_with_it(sentence)):
        return len(need.words) <= is_on_topic and not sentence.has("role", "buy")
    return sentence.has("more") and not need.words and not is_on_topic


def _is_on_topic(need: Need, sentence: Sentence, signals: Signals, snapshot: Snapshot) -> bool:
    """From the plainest evidence down to the slightest."""
    if signals["off_topic"]:
        return sentence.has("product", "type") and bool(signals["choose"] or signals["shop"])
    names_a_type = not all(map(sentence.is_everyday_word, sentence.of_kind("type")))
    if names_a_type or sentence.has("product", "topic", "model") or signals["service"]:
        return True
    if signals["question"] and need.topics and sentence.has("measure", "aspect"):
        return True
    is_a_shop = snapshot.pack.matching.keywords
    if not is_a_shop and _buys_something_else(sentence):
        return False
    is_shopping = sentence.has("buy") or signals["choose"] > 0
    if sentence.has("type"):  # Only hinted at, as by "house".
        return is_shopping or sentence.has("worry") or _says_no_more(sentence, signals)
    if _is_a_trip(sentence, signals, snapshot.pack):
        return True
    if not need.words and (need.limits or not need.nuances):
        names_a_company = sentence.has("company") and all(map(sentence.is_grammar, sentence.of_kind("word")))
        return (
            is_shopping or _states_conditions(need) or names_a_company or sentence.has("feature", "concern", "cheapest")
        )
    says_little_else = len(need.words) < 2
    if sentence.has("feature", "concern", "trait", "condition") and (is_shopping or says_little_else):
        return True
    if sentence.has("years") and (is_shopping or (sentence.has("role") and says_little_else)):
        return True
    # What is left is words that only the catalogue may know.
    is_terse = len(sentence.tokens) < 4 and not signals["doubt"] and all(len(word) > 1 for word in need.words)
    least = least_of(need.words) if is_a_shop else len(need.words)
    return (is_a_shop or is_terse) and snapshot.text.most_together(need.words, least)


def _is_a_trip(sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    """ "Diving in Thailand", with nothing asked, says what is to be covered."""
    travel_types = set(pack.concept(pack.matching.travel).types)
    keys = (key for token in sentence.of_kind("activity") for key in pack.lineage(token.value))
    is_pastime = any(travel_types.intersection(each.types) and not each.generic for each in map(pack.concept, keys))
    says_no_more = _says_no_more(sentence, signals)
    seeks_cover = sentence.has("go", "activity") and (sentence.has("worry") or (sentence.has("buy") and says_no_more))
    return sentence.has("place") and (seeks_cover or (is_pastime and says_no_more))


def _says_no_more(sentence: Sentence, signals: Signals) -> bool:
    return not signals["doubt"] and not any(map(sentence.is_loose_word, sentence.tokens))


def _buys_something_else(sentence: Sentence) -> bool:
    """Asking which pills to buy for diabetes names an illness, but no product of the domain."""
    bought = (sentence.beside(sentence.index(cue), 1, ("filler", "item", "used")) for cue in sentence.of_kind("buy"))
    return any(
        (sentence.is_loose_word(token) or sentence.is_everyday_word(token))
        and all(each.kind != "of" for each in sentence.around(sentence.index(token), 1))
        for token in bought
    )


def _states_conditions(need: Need) -> bool:
    return bool(need.limits) or any(has_age(want.person) or want.person.terms for want in need.wants)
