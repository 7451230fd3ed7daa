"""Decides whether a message goes on with the last search, and which of its people it is about."""

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Need, Person
from product_search.conditions import has_age
from product_search.understanding.roles import PRONOUN_SEX, likely_age, referent
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals

_WHOM_OR_WHERE = ("role", "years", "activity", "place")
# Somebody this many years off the age that is given is somebody else.
_AGE_GAP = 25


def continues(need: Need, before: Need, sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    if not before.wants or need.anchors or need.ask in (pb.ASK_COMPARE, pb.ASK_SERVICE):
        return False
    if (
        need.seen_prod_nos
        and not sentence.has("role")
        and (sentence.has("position", "this") or not sentence.has("name"))
    ):
        return True  # "Not the first one", and "anything similar?"
    asks = signals["question"] or (signals["compare"] and not need.order) or sentence.has("position", "topic")
    if asks or signals["off_topic"]:
        return False
    names_a_type = any(want.types for want in need.wants)
    says_what = names_a_type or sentence.has("product")
    if sentence.has("more", "lift", "cheapest", "dearest") and not (says_what or sentence.has("role")):
        return True
    if (
        sentence.has("return_to")
        or goes_with_it(sentence)
        or (signals["choose"] and not says_what and says_nothing_new(need))
    ):
        return True
    if need.words and not says_what and all(token.kind == "aside" for token in sentence.leftovers()):
        return True  # "Ten days"
    if need.ask != pb.ASK_SEARCH and need.words and not sentence.has("years", "limit", "condition", "trait"):
        return False
    if _refers_back(sentence, signals, says_what):
        return True
    if says_what and sentence.has(*_WHOM_OR_WHERE):
        return False
    if names_a_type:  # A type narrows a broad search, and the same type may be refined. Otherwise it starts another.
        is_broad = not any(want.types or want.terms for want in before.wants)
        rules_out = bool(need.unwanted_words) or any(term.negated for term in need.terms)
        return not before.anchors and (is_broad or (rules_out and types_in(need) == types_in(before)))
    if pack.matching.keywords and need.words and not _is_fragment(sentence):
        return False
    names_whom = sentence.has("role") or (sentence.has("self") and sentence.has("for", "accessory"))
    adds_words = bool(need.words) and need.ask == pb.ASK_SEARCH
    return _refines(need) or (not says_what and (names_whom or adds_words))


def says_nothing_new(need: Need) -> bool:
    return not (need.words or _refines(need) or types_in(need) or any(want.person.role for want in need.wants))


def goes_with_it(sentence: Sentence) -> bool:
    """ "A cage for it" is a search, and no question about the product last shown."""
    leads = (sentence.beside(sentence.index(cue), -1).kind for cue in sentence.of_kind("this"))
    return sentence.has("type") and not {"accessory", "for"}.isdisjoint(leads)


def types_in(need: Need) -> set[str]:
    return {key for want in need.wants for key in want.types}


def returned_to(conversation: Conversation, need: Need) -> Conversation:
    """ "Back to the cages" goes on from the latest search that had all that it names."""

    def named(each: Need) -> set[str]:
        terms = (*each.terms, *(term for want in each.wants for term in want.terms))
        roles = (want.person.role for want in each.wants if want.person.role)
        return {*types_in(each), *roles, *(term.value for term in terms)}

    searches = (conversation.need, *reversed(conversation.earlier))
    found = next((each for each in searches if named(need) <= named(each)), None)
    return conversation if found is None else Conversation(need=found)


def names_destination(before: Need, sentence: Sentence, pack: Pack) -> bool:
    """After a search for a trip, a place needs no "going to" to be where it goes."""
    if not sentence.has("place") or sentence.has("type", "product") or not pack.matching.travel:
        return False
    types = types_in(before)
    types.update(key for want in before.wants for term in want.terms for key in pack.concept(term.value).types)
    return not types.isdisjoint(pack.concept(pack.matching.travel).types)


def earlier_person(person: Person, before: Need, sentence: Sentence, pack: Pack) -> int | None:
    """Which of the last search's people this one is."""
    known = [want.person for want in before.wants]
    role = next((token for token in sentence.of_kind("role") if person.role in pack.members(token.value)), None)
    if role and pack.concept(role.value).means:
        return next((at for at, each in enumerate(known) if each.role == person.role), None)
    age = likely_age(person, pack)
    order = sorted(range(len(known)), key=lambda at: _years_off(known[at], age, pack))
    plausible = [at for at in order if _years_off(known[at], age, pack) < _AGE_GAP]
    is_a_relative = role and not pack.concept(role.value).generic
    turns_to_another = sentence.has("also", "continue") and not sentence.hints("correction", sentence.tokens)
    if (len(known) > 1 and (is_a_relative or sentence.has(*PRONOUN_SEX))) or (is_a_relative and turns_to_another):
        plausible = [at for at in plausible if known[at].role]  # The one with no role is then the speaker.
    if role:
        found = referent([known[at] for at in plausible], role, pack)
        return None if found is None else plausible[found]
    if pronouns := sentence.of_kind(*PRONOUN_SEX):  # One of the wrong sex is a slip if nobody else fits.
        found = referent([known[at] for at in plausible], pronouns[0], pack)
        return next(iter(order), None) if found is None else plausible[found]
    if sentence.has("self") and (sentence.has("for", "accessory", "continue") or has_age(person)):
        is_family = len(known) > 1  # Whose "adult" may be the speaker.
        order = [at for at in plausible if not known[at].role or (is_family and pack.concept(known[at].role).generic)]
    return next(iter(order), None)


def _years_off(person: Person, age: int | None, pack: Pack) -> int:
    if age is None:
        return 0
    if has_age(person):
        return 1 + abs((person.min_age or person.max_age) - age)
    low, high = pack.concept(person.role).ages or (age, age)
    return max(0, low - age, age - high)


def _refers_back(sentence: Sentence, signals: Signals, says_what: bool) -> bool:
    """A full request may hold "also" or a closing particle without meaning what went before."""
    people = sentence.of_kind("role", *PRONOUN_SEX)
    if people and people[0].kind in PRONOUN_SEX:
        return True
    stands_alone = says_what and sentence.has(*_WHOM_OR_WHERE) and (sentence.has("buy") or signals["choose"])
    opening = sentence.tokens[:1] if stands_alone else sentence.tokens
    return any(token.kind in ("continue", "also", "more") for token in opening)


def _is_fragment(sentence: Sentence) -> bool:
    """In a shop, "the black one" goes on, where a bare noun starts again."""
    return sentence.has("of", "limit", "not") or sentence.tokens[0].kind in ("accessory", "but")


def _refines(need: Need) -> bool:
    about_people = any(has_age(want.person) or want.person.terms or want.terms for want in need.wants)
    return bool(about_people or need.limits or need.terms or need.order or need.unwanted_words or need.seen_prod_nos)
