"""Decides whether a message goes on with the last search, and which of its people it is about."""

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Need
from product_search.conditions import has_age
from product_search.lanes import implied_types
from product_search.understanding.companies import refuses_a_company
from product_search.understanding.roles import PRONOUN_SEX
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals

_WHOM_OR_WHERE = ("role", "years", "activity", "place")


def continues(need: Need, before: Need, sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    if not before.wants or need.anchors:
        return False
    if _turns_something_down(need, sentence, signals):
        return True
    if _is_about_something_else(need, sentence, signals):
        return False
    says_what = bool(types_in(need)) or sentence.has("product")
    if _cannot_stand_alone(need, sentence, signals, says_what):
        return True
    if need.ask != pb.ASK_SEARCH and need.words and not sentence.has("years", "limit", "condition", "trait"):
        return False
    if _refers_back(sentence, signals, says_what):
        return True
    return _narrows(need, before, sentence, pack) if says_what else _adds_a_detail(need, sentence, pack)


def searches_in(conversation: Conversation) -> list[Need]:
    """The latest first."""
    return [conversation.need, *reversed(conversation.earlier)]


def says_nothing_new(need: Need) -> bool:
    return not (need.words or _refines(need) or types_in(need) or any(want.person.role for want in need.wants))


def goes_with_it(sentence: Sentence) -> bool:
    """ "A cage for it" is a search, and no question about the product last shown."""
    leads = (sentence.beside(sentence.index(cue), -1).kind for cue in sentence.of_kind("this"))
    return sentence.has("type") and not {"accessory", "for"}.isdisjoint(leads)


def types_in(need: Need) -> set[str]:
    return {key for want in need.wants for key in want.types}


def returns(need: Need, sentence: Sentence) -> bool:
    """Unlike "back to school bag"."""
    return sentence.has("return_to") and not need.words


def returned_to(conversation: Conversation, need: Need, pack: Pack) -> Conversation:
    """ "Back to the cages" goes on from the latest search that had all that it names."""

    def named(each: Need) -> set[str]:
        terms = (*each.terms, *(term for want in each.wants for term in want.terms))
        roles = (want.person.role for want in each.wants if want.person.role)
        return {*roles, *(term.value for term in terms)}

    fitting = (each for each in searches_in(conversation) if named(need) <= named(each))
    found = next((each for each in fitting if types_in(need) <= _sought(each, pack)), None)
    return conversation if found is None else Conversation(need=found)


def names_destination(before: Need, sentence: Sentence, pack: Pack) -> bool:
    """After a search for a trip, a place needs no "going to" to be where it goes."""
    if not sentence.has("place") or sentence.has("type", "product") or not pack.matching.travel:
        return False
    return not _sought(before, pack).isdisjoint(pack.concept(pack.matching.travel).types)


def _turns_something_down(need: Need, sentence: Sentence, signals: Signals) -> bool:
    """ "Not the first one", "anything similar?", and "not them, their claims are slow"."""
    if need.ask == pb.ASK_SERVICE:
        return refuses_a_company(sentence) and not signals["doubt"]
    return (
        bool(need.seen_prod_nos) and not sentence.has("role") and (sentence.has("position") or not sentence.has("name"))
    )


def _is_about_something_else(need: Need, sentence: Sentence, signals: Signals) -> bool:
    asks = signals["question"] or (signals["compare"] and not need.order) or sentence.has("position", "topic")
    return bool(asks or signals["off_topic"]) or need.ask in (pb.ASK_COMPARE, pb.ASK_SERVICE)


def _cannot_stand_alone(need: Need, sentence: Sentence, signals: Signals, says_what: bool) -> bool:
    if returns(need, sentence) or goes_with_it(sentence):
        return True
    is_an_order = sentence.has("more", "lift", "cheapest", "dearest", "elsewhere") and not sentence.has("role")
    is_a_figure = need.words and all(token.kind == "aside" for token in sentence.leftovers())  # "Ten days"
    return not says_what and bool(is_an_order or is_a_figure or (signals["choose"] and says_nothing_new(need)))


def _narrows(need: Need, before: Need, sentence: Sentence, pack: Pack) -> bool:
    """A type narrows a broad search, and one that was searched for may be refined. Otherwise it starts another."""
    if sentence.has("role", "years", "place"):
        return False
    if sentence.has("activity"):  # "Any with cover for altitude sickness?"
        return not (types_in(need) or sentence.has("buy")) and not _sought(need, pack).isdisjoint(_sought(before, pack))
    if not types_in(need):
        return _refines(need) and not _starts_with_a_noun(need, sentence, pack)
    is_broad = not any(want.types or want.terms for want in before.wants)
    is_refined = _refines(need) and types_in(need) <= types_in(before) and not sentence.has("model")
    return not before.anchors and (is_broad or is_refined)


def _adds_a_detail(need: Need, sentence: Sentence, pack: Pack) -> bool:
    names_whom = sentence.has("role") or (sentence.has("self") and sentence.has("for", "accessory"))
    adds_words = bool(need.words) and need.ask == pb.ASK_SEARCH
    return (_refines(need) or names_whom or adds_words) and not _starts_with_a_noun(need, sentence, pack)


def _sought(need: Need, pack: Pack) -> set[str]:
    return {key for want in need.wants for key in want.types or implied_types(want, pack)}


def _refers_back(sentence: Sentence, signals: Signals, says_what: bool) -> bool:
    """A full request may hold "also" or a closing particle without meaning what went before."""
    people = sentence.of_kind("role", *PRONOUN_SEX)
    if people and people[0].kind in PRONOUN_SEX:
        return True
    stands_alone = says_what and sentence.has(*_WHOM_OR_WHERE) and (sentence.has("buy") or signals["choose"])
    opening = sentence.tokens[:1] if stands_alone else sentence.tokens
    return any(token.kind in ("continue", "also", "more") for token in opening)


def _starts_with_a_noun(need: Need, sentence: Sentence, pack: Pack) -> bool:
    """In a shop, "the black one" goes on, where a bare noun starts again."""
    if not (pack.matching.keywords and need.words) or sentence.hints("preferring", sentence.tokens):
        return False
    return not sentence.has("of", "limit", "not") and sentence.tokens[0].kind not in ("accessory", "but")


def _refines(need: Need) -> bool:
    about_people = any(has_age(want.person) or want.person.terms or want.terms for want in need.wants)
    return bool(about_people or need.limits or need.terms or need.order or need.unwanted_words or need.seen_prod_nos)
