"""Decides whether a message goes on with the last search, and if so, what it adds, changes or lifts."""

import math
from collections.abc import MutableSequence, Sequence
from copy import deepcopy
from typing import TypeVar

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Limit, Need, Person, Term, Want
from product_search.understanding.mentions import ONLY
from product_search.understanding.people import PRONOUN_SEX, has_age, likely_age, referent, refine
from product_search.understanding.quantities import PRICE
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals
from product_search.understanding.wants import MOST_WANTS

Item = TypeVar("Item")

_MOST_SEEN = 400
_MOST_WORDS = 24
# Somebody this many years off the age that is given is somebody else.
_AGE_GAP = 25


def continues(need: Need, before: Need, sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    if not before.wants or need.anchors or need.ask in (pb.ASK_COMPARE, pb.ASK_SERVICE):
        return False
    if need.seen_prod_nos and sentence.has("position", "this") and not sentence.has("role"):
        return True  # "Not the first one"
    if signals["off_topic"] or signals["question"] or sentence.has("position", "topic"):
        return False
    if signals["compare"] and not need.order:
        return False
    says_what = sentence.has("product") or any(want.types for want in need.wants)
    if sentence.has("more", "lift", "cheapest", "dearest") and not (says_what or sentence.has("role")):
        return True
    if need.ask != pb.ASK_SEARCH and need.words and not sentence.has("years", "limit", "condition", "trait"):
        return False
    if _refers_back(sentence, signals, says_what):
        return True
    if any(want.types for want in need.wants):  # A type alone narrows a broad search. Otherwise it starts another.
        was_broad = not before.anchors and not any(want.types or want.terms for want in before.wants)
        return was_broad and not sentence.has("role", "years", "activity", "place")
    if says_what and (sentence.has("role", "years", "activity", "place") or not _refines(need)):
        return False
    if (
        pack.matching.keywords
        and need.words
        and not sentence.has("of", "limit", "not")
        and not _is_elliptical(sentence)
    ):
        return False
    names_whom = sentence.has("role") or (sentence.has("self") and sentence.has("for", "accessory"))
    return _refines(need) or names_whom or (bool(need.words) and need.ask == pb.ASK_SEARCH)


def names_destination(before: Need, sentence: Sentence, pack: Pack) -> bool:
    """After a search for a trip, a place needs no "going to" to be where it goes."""
    if not sentence.has("place") or sentence.has("type", "product") or not pack.matching.travel:
        return False
    types = {key for want in before.wants for key in want.types}
    types.update(key for want in before.wants for term in want.terms for key in pack.concept(term.value).types)
    return not types.isdisjoint(pack.concept(pack.matching.travel).types)


def merged(need: Need, conversation: Conversation, sentence: Sentence, pack: Pack) -> Need:
    result = deepcopy(conversation.need)
    result.language, result.text_hash = need.language, need.text_hash
    changes_type = any(want.types for want in need.wants)
    if result.ask == pb.ASK_SEARCH or changes_type or need.order or need.seen_prod_nos:
        result.ask = pb.ASK_SEARCH
        result.ClearField("anchors")
    if changes_type:
        result.ClearField("words")
        _replace(result.terms, [term for term in result.terms if term.kind not in ("type", "feature", "wording")])
    _merge_wants(result, need.wants, sentence, pack)
    _drop_people(result, need.wants, sentence, pack)
    _merge_terms(result.terms, need.terms, replacing=() if sentence.has("also") else ("company", "model"))
    _set_limits(result, need.limits)
    result.words[:] = list(dict.fromkeys([*result.words, *need.words]))[-_MOST_WORDS:]
    result.unwanted_words[:] = list(dict.fromkeys([*result.unwanted_words, *need.unwanted_words]))[-_MOST_WORDS:]
    if need.order == result.order == pb.ORDER_CHEAPEST and not need.limits:
        # It has been asked for once already, so only what undercuts the shelf will do.
        cheaper_than(result, [product.price for product in conversation.shelf if product.HasField("price")])
    result.order = need.order or result.order
    if sentence.has("lift"):
        _lift(result, sentence, pack)
    seen = conversation.seen_prod_nos if sentence.has("more") else ()
    result.seen_prod_nos[:] = [*seen, *need.seen_prod_nos][-_MOST_SEEN:]
    return result


def inherit_people(need: Need, before: Need, sentence: Sentence, pack: Pack) -> None:
    """A new request for somebody described earlier knows their age and health."""
    if not sentence.has("role", *PRONOUN_SEX):
        return
    for want in need.wants:
        at = _earlier(want.person, before, sentence, pack)
        if at is None or (want.person.role and not before.wants[at].person.role):
            continue
        known = before.wants[at].person
        # "Children's cover" is not about the child of the last search, and a child of another age is another child.
        is_other = pack.concept(want.person.role).generic and (has_age(want.person) or not sentence.has("for"))
        if not is_other:
            said = deepcopy(want.person)
            want.person.CopyFrom(known)
            _merge_person(want.person, said, pack)


def waive(need: Need, slots: Sequence[str], pack: Pack) -> None:
    """They are not asked again, and a limit that answered one of them no longer holds."""
    need.waived_slots[:] = dict.fromkeys([*need.waived_slots, *slots])
    measures = {key for slot in slots for key in pack.slots[slot].known_by}
    _replace(need.limits, [limit for limit in need.limits if limit.measure not in measures])


def cheaper_than(need: Need, known: Sequence[float]) -> None:
    if prices := [price for price in known if not math.isnan(price)]:
        lowest = min(prices)
        _set_limits(need, [Limit(measure=PRICE, max=max(0, lowest - (1 if lowest.is_integer() else 0.01)))])


def _refers_back(sentence: Sentence, signals: Signals, says_what: bool) -> bool:
    """A full request may hold "also" or a closing particle without meaning what went before."""
    people = sentence.of_kind("role", *PRONOUN_SEX)
    if people and people[0].kind in PRONOUN_SEX:
        return True
    stands_alone = (
        says_what and sentence.has("role", "years", "activity", "place") and (sentence.has("buy") or signals["choose"])
    )
    opening = sentence.tokens[:1] if stands_alone else sentence.tokens
    return any(token.kind in ("continue", "also", "more") for token in opening)


def _is_elliptical(sentence: Sentence) -> bool:
    return sentence.tokens[0].kind in ("accessory", "but")


def _refines(need: Need) -> bool:
    about_people = any(has_age(want.person) or want.person.terms or want.terms for want in need.wants)
    return bool(about_people or need.limits or need.terms or need.order or need.unwanted_words or need.seen_prod_nos)


def _earlier(person: Person, before: Need, sentence: Sentence, pack: Pack) -> int | None:
    """Which of the last search's people this one is."""
    known = [want.person for want in before.wants]
    role = next((token for token in sentence.of_kind("role") if person.role in pack.members(token.value)), None)
    if role and pack.concept(role.value).means:
        return next((at for at, each in enumerate(known) if each.role == person.role), None)
    age = likely_age(person, pack)
    order = sorted(range(len(known)), key=lambda at: _years_off(known[at], age, pack))
    plausible = [at for at in order if _years_off(known[at], age, pack) < _AGE_GAP]
    if len(known) > 1 and (sentence.has(*PRONOUN_SEX) or (role and not pack.concept(role.value).generic)):
        plausible = [at for at in plausible if known[at].role]  # Among several, the one with no role is the speaker.
    if role:
        found = referent([known[at] for at in plausible], role, pack)
        return None if found is None else plausible[found]
    if pronouns := sentence.of_kind(*PRONOUN_SEX):  # One of the wrong sex is a slip if nobody else fits.
        found = referent([known[at] for at in plausible], pronouns[0], pack)
        return next(iter(order), None) if found is None else plausible[found]
    if sentence.has("self") and (sentence.has("for", "accessory", "continue") or has_age(person)):
        return next(
            (at for at in plausible if not known[at].role or (len(known) > 1 and pack.concept(known[at].role).generic)),
            None,
        )
    return next(iter(order), None)


def _years_off(person: Person, age: int | None, pack: Pack) -> int:
    if age is None:
        return 0
    if has_age(person):
        return 1 + abs((person.min_age or person.max_age) - age)
    low, high = pack.concept(person.role).ages or (age, age)
    return max(0, low - age, age - high)


def _merge_wants(result: Need, said: Sequence[Want], sentence: Sentence, pack: Pack) -> None:
    adds = sentence.has("also")
    is_named = sentence.has("role", "he", "she")
    places = [_earlier(want.person, result, sentence, pack) for want in said]
    for want, at in zip(said, places, strict=True):
        if at is None:
            continue
        for person in [result.wants[at].person] if is_named else _meant(want.person, result, at, pack):
            _merge_person(person, want.person, pack)
        for each in [result.wants[at]] if is_named else result.wants:
            if want.types and each.types and not adds and each.types != want.types:
                each.ClearField("terms")
            if want.types:
                each.types[:] = list(dict.fromkeys([*(each.types if adds else ()), *want.types]))
            _merge_terms(each.terms, want.terms, replacing=() if adds else ("place", "activity"))
    # "What about the children?" keeps the types and the trip, and nothing that was said of the other person.
    first = result.wants[0]
    newcomers = [
        Want(
            person=want.person, types=want.types or first.types, terms=want.terms or (() if want.types else first.terms)
        )
        for want, at in zip(said, places, strict=True)
        if at is None
    ]
    if newcomers:  # What was waived was waived for the others.
        result.ClearField("waived_slots")
    if len(newcomers) == len(said) and not adds:
        _replace(result.wants, newcomers)
        result.ClearField("limits")
    else:
        result.wants.extend(newcomers[: MOST_WANTS - len(result.wants)])


def _meant(said: Person, need: Need, likeliest: int, pack: Pack) -> list[Person]:
    """With nobody named, "in good health" answers for everybody who was not said to be ill."""
    people = [want.person for want in need.wants]
    keys = {key for term in said.terms for key in pack.lineage(term.value)}
    if not has_age(said) and any(slot.broad_only and keys.intersection(slot.known_by) for slot in pack.slots.values()):
        return people  # It was asked of them all together.
    is_all_clear = said.terms and all(term.kind == "trait" and pack.concept(term.value).generic for term in said.terms)
    well = [each for each in people if all(term.kind != "condition" or term.negated for term in each.terms)]
    return well if is_all_clear and well and not has_age(said) else [people[likeliest]]


def _drop_people(result: Need, said: Sequence[Want], sentence: Sentence, pack: Pack) -> None:
    """ "Only for my daughter", and "not for Dad after all"."""
    if any(token.value == ONLY for token in sentence.of_kind("for")):
        places = {_earlier(want.person, result, sentence, pack) for want in said}
        kept = [want for at, want in enumerate(result.wants) if at in places]
    else:
        ruled_out = {token.value for token in sentence.of_kind("role") if token.negated}
        kept = [want for want in result.wants if want.person.role not in ruled_out]
    if 0 < len(kept) < len(result.wants):
        _replace(result.wants, kept)


def _merge_person(person: Person, said: Person, pack: Pack) -> None:
    refine(person, said.role, pack)
    if has_age(said):
        for name in ("min_age", "max_age", "age_months"):
            person.ClearField(name)
            if said.HasField(name):
                setattr(person, name, getattr(said, name))
    _merge_terms(person.terms, said.terms, replacing=())


def _merge_terms(terms: MutableSequence[Term], said: Sequence[Term], replacing: Sequence[str]) -> None:
    """A term overrules what was said of it before. For some kinds, a new one stands in for the old."""
    values = {term.value for term in said}
    replaced = {term.kind for term in said if term.kind in replacing and not term.negated}
    kept = [term for term in terms if term.value not in values and (term.negated or term.kind not in replaced)]
    _replace(terms, [*kept, *said])


def _set_limits(need: Need, limits: Sequence[Limit]) -> None:
    changed = {limit.measure for limit in limits}
    _replace(need.limits, [*(limit for limit in need.limits if limit.measure not in changed), *limits])


def _lift(result: Need, sentence: Sentence, pack: Pack) -> None:
    """Takes off what "any budget" or "any insurer" names."""
    lifted = {token.value for token in sentence.of_kind("measure", "aspect")}
    _replace(result.limits, [limit for limit in result.limits if limit.measure not in lifted])
    waive(result, [key for key, slot in pack.slots.items() if lifted.intersection(slot.known_by)], pack)
    if "company_name" in lifted:
        _replace(result.terms, [term for term in result.terms if term.kind != "company"])


def _replace(field: MutableSequence[Item], items: Sequence[Item]) -> None:
    copies = deepcopy(list(items))
    del field[:]
    field.extend(copies)
