"""Applies a follow-up to the last search: what it adds, changes or lifts."""

import math
from collections.abc import MutableSequence, Sequence
from copy import deepcopy
from typing import TypeVar

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Limit, Need, Person, Term, Want
from product_search.conditions import has_age
from product_search.understanding.follow_ups import earlier_person
from product_search.understanding.limits import PRICE
from product_search.understanding.roles import PRONOUN_SEX, refine, set_age
from product_search.understanding.sentence import Sentence
from product_search.understanding.wants import MOST_WANTS

Item = TypeVar("Item")

MOST_WORDS = 24
_MOST_SEEN = 400


def revised(need: Need, conversation: Conversation, sentence: Sentence, pack: Pack, *, widens: bool) -> Need:
    """With `widens`, talk of a named product becomes a search."""
    result = deepcopy(conversation.need)
    result.language, result.text_hash = need.language, need.text_hash
    changes_type = any(want.types for want in need.wants)
    if result.ask == pb.ASK_SEARCH or changes_type or need.order or need.seen_prod_nos or widens:
        result.ask = pb.ASK_SEARCH
        result.ClearField("anchors")
    if changes_type:
        result.ClearField("words")
        result.ClearField("uncheckable")
        _replace(result.terms, [term for term in result.terms if term.kind not in ("type", "feature", "wording")])
    _merge_wants(result, need.wants, sentence, pack)
    _drop_people(result, need.wants, sentence, pack)
    _merge_terms(result.terms, need.terms, _adds(sentence), pack)
    if sentence.has("lift"):
        _lift(result, sentence, pack)
    _set_limits(result, need.limits)
    result.words[:] = list(dict.fromkeys([*result.words, *need.words]))[-MOST_WORDS:]
    result.unwanted_words[:] = list(dict.fromkeys([*result.unwanted_words, *need.unwanted_words]))[-MOST_WORDS:]
    result.uncheckable[:] = list(dict.fromkeys([*result.uncheckable, *need.uncheckable]))[-MOST_WORDS:]
    result.nuances[:] = sorted({*result.nuances[-MOST_WORDS:], *need.nuances})
    if need.order == result.order == pb.ORDER_CHEAPEST and not need.limits:
        # It has been asked for once already, so only what undercuts the shelf will do.
        cheaper_than(result, [product.price for product in conversation.shelf if product.HasField("price")])
    result.order = need.order or result.order
    seen = conversation.seen_prod_nos if sentence.has("more") else ()
    result.seen_prod_nos[:] = [*seen, *need.seen_prod_nos][-_MOST_SEEN:]
    return result


def inherit_people(need: Need, before: Need, sentence: Sentence, pack: Pack) -> None:
    """A new request for somebody described earlier knows their age and health."""
    if not sentence.has("role", *PRONOUN_SEX):
        return
    for want in need.wants:
        at = earlier_person(want.person, before, sentence, pack)
        if at is None or (want.person.role and not before.wants[at].person.role):
            continue
        known = before.wants[at].person
        # "Children's cover" is not about the child of the last search, and a child of another age is another child.
        is_other = pack.concept(want.person.role).generic and (has_age(want.person) or not sentence.has("for"))
        if not is_other:
            said = deepcopy(want.person)
            want.person.CopyFrom(known)
            _merge_person(want.person, said, sentence.has("also"), pack)


def waive(need: Need, slots: Sequence[str], pack: Pack) -> None:
    """They are not asked again, and a limit that answered one of them no longer holds."""
    need.waived_slots[:] = dict.fromkeys([*need.waived_slots, *slots])
    measures = {key for slot in slots for key in pack.slots[slot].known_by}
    _replace(need.limits, [limit for limit in need.limits if limit.measure not in measures])


def cheaper_than(need: Need, known: Sequence[float]) -> None:
    if prices := [price for price in known if not math.isnan(price)]:
        lowest = min(prices)
        _set_limits(need, [Limit(measure=PRICE, max=max(0, lowest - (1 if lowest.is_integer() else 0.01)))])


def _adds(sentence: Sentence) -> bool:
    """ "And Thailand" adds, where "and for me?" turns to somebody else."""
    opens_with_and = sentence.hints("adding", sentence.tokens[:1])
    return sentence.has("also") or (opens_with_and and not sentence.has("accessory", "continue"))


def _merge_wants(result: Need, said: Sequence[Want], sentence: Sentence, pack: Pack) -> None:
    adds = _adds(sentence)
    is_named = sentence.has("role", "he", "she")
    places = [earlier_person(want.person, result, sentence, pack) for want in said]
    places = [None if at in places[:index] else at for index, at in enumerate(places)]  # Two cannot be one.
    for want, at in zip(said, places, strict=True):
        if at is None:
            continue
        for person in [result.wants[at].person] if is_named else _meant(want.person, result, at, pack):
            _merge_person(person, want.person, adds, pack)
        for each in [result.wants[at]] if is_named else result.wants:
            _merge_want(each, want, adds, pack)
    # "What about the children?" keeps the types and the trip, and nothing that was said of the other person.
    newcomers = [deepcopy(want) for want, at in zip(said, places, strict=True) if at is None]
    for want in newcomers:
        if not want.types:
            want.types.extend(result.wants[0].types)
            want.terms.extend(() if want.terms else result.wants[0].terms)
    if newcomers:  # What was waived was waived for the others.
        result.ClearField("waived_slots")
    if len(newcomers) == len(said) and not adds:
        _replace(result.wants, newcomers)
        result.ClearField("limits")
    else:
        result.wants.extend(newcomers[: MOST_WANTS - len(result.wants)])


def _merge_want(want: Want, said: Want, adds: bool, pack: Pack) -> None:
    if said.types and want.types and not adds and want.types != said.types:
        want.ClearField("terms")
    elif said.types and not adds:  # Outpatient cover is not asked of a critical illness policy.
        kinds = {key for each in said.types for member in pack.members(each) for key in pack.lineage(member)}
        suits = {term.value: pack.concept(term.value).types for term in want.terms if term.kind == "feature"}
        _replace(want.terms, [term for term in want.terms if not kinds.isdisjoint(suits.get(term.value) or kinds)])
    if said.types:
        want.types[:] = list(dict.fromkeys([*(want.types if adds else ()), *said.types]))
    _merge_terms(want.terms, said.terms, adds, pack)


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
    """ "Only for my daughter", "more for the children", and "not for Dad after all"."""
    singles_out = sentence.has("more", "return_to") and any(not role.negated for role in sentence.of_kind("role"))
    if singles_out or sentence.hints("only", sentence.of_kind("for")):
        places = {earlier_person(want.person, result, sentence, pack) for want in said}
        kept = [want for at, want in enumerate(result.wants) if at in places]
    else:
        ruled_out = {token.value for token in sentence.of_kind("role") if token.negated}
        kept = [want for want in result.wants if want.person.role not in ruled_out]
    if 0 < len(kept) < len(result.wants):
        _replace(result.wants, kept)


def _merge_person(person: Person, said: Person, adds: bool, pack: Pack) -> None:
    refine(person, said.role, pack)
    if has_age(said):
        set_age(person, said)
    _merge_terms(person.terms, said.terms, adds, pack)


def _merge_terms(terms: MutableSequence[Term], said: Sequence[Term], adds: bool, pack: Pack) -> None:
    """A term overrules what was said of it before and, unless it is only added, stands in for its rivals."""
    values = {term.value for term in said}
    replaced = set() if adds else {_rivalry(term, pack) for term in said if not term.negated}
    kept = [term for term in terms if term.negated or _rivalry(term, pack) not in replaced]
    _replace(terms, [*(term for term in kept if term.value not in values), *said])


def _rivalry(term: Term, pack: Pack) -> str:
    """People have one occupation and go to one place, but may have several illnesses."""
    if term.kind == "trait":
        return pack.lineage(term.value)[-1]
    return term.kind if term.kind in ("company", "model", "place", "activity") else term.value


def _set_limits(need: Need, limits: Sequence[Limit]) -> None:
    kept = [old for old in need.limits if all(old.measure != new.measure or _are_a_range(old, new) for new in limits)]
    _replace(need.limits, [*kept, *limits])


def _are_a_range(one: Limit, other: Limit) -> bool:
    low, high = sorted((one, other), key=lambda limit: limit.HasField("max"))
    are_ends = not low.HasField("max") and high.HasField("max") and not high.HasField("min")
    return are_ends and low.min < high.max and (low.period, low.currency) == (high.period, high.currency)


def _lift(result: Need, sentence: Sentence, pack: Pack) -> None:
    """Takes off what "any budget", "any insurer" or "without it is fine" names."""
    lifted = {token.value for token in sentence.of_kind("measure", "aspect", "lifted")}
    _replace(result.limits, [limit for limit in result.limits if limit.measure not in lifted])
    waive(result, [key for key, slot in pack.slots.items() if lifted.intersection(slot.known_by)], pack)
    if "company_name" in lifted:
        lifted.update(term.value for term in result.terms if term.kind == "company")
    for terms in (result.terms, *(want.terms for want in result.wants)):
        _replace(terms, [term for term in terms if term.value not in lifted])


def _replace(field: MutableSequence[Item], items: Sequence[Item]) -> None:
    copies = deepcopy(list(items))
    del field[:]
    field.extend(copies)
