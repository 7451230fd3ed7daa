"""Applies a follow-up to the last search: what it adds, changes or lifts."""

from collections.abc import Sequence
from copy import deepcopy

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Need, Person, Term, Want
from product_search.conditions import has_age
from product_search.lanes import implied_types
from product_search.understanding.budgets import cheaper_than, drop_limits, set_limits, set_own_limits
from product_search.understanding.companies import looks_elsewhere
from product_search.understanding.earlier_people import earlier_person, recall_person
from product_search.understanding.follow_ups import types_in
from product_search.understanding.merging import merge_person, merge_terms, replace
from product_search.understanding.sentence import Sentence
from product_search.understanding.wants import MOST_WANTS

MOST_WORDS = 24
_MOST_SEEN = 400


def revised(need: Need, conversation: Conversation, sentence: Sentence, pack: Pack, *, widens: bool) -> Need:
    """With `widens`, talk of a named product becomes a search."""
    result = deepcopy(conversation.need)
    result.language, result.text_hash = need.language, need.text_hash
    changes_type = bool(types_in(need))
    if result.ask == pb.ASK_SEARCH or changes_type or need.order or need.seen_prod_nos or widens:
        result.ask = pb.ASK_SEARCH
        result.ClearField("anchors")
    if changes_type:
        result.ClearField("words")
        result.ClearField("uncheckable")
        replace(result.terms, [term for term in result.terms if term.kind not in ("type", "feature", "wording")])
    _merge_wants(result, need.wants, conversation, sentence, pack)
    _drop_people(result, need.wants, sentence, pack)
    merge_terms(result.terms, need.terms, _adds(sentence), pack)
    if sentence.has("lift"):
        _lift(result, sentence, pack)
    if looks_elsewhere(sentence) and not sentence.has("company"):
        _leave_companies(result, conversation, sentence)
    _change_limits(result, need, sentence, pack)
    for kept, said in (
        (result.words, need.words),
        (result.unwanted_words, need.unwanted_words),
        (result.uncheckable, need.uncheckable),
    ):
        kept[:] = list(dict.fromkeys([*kept, *said]))[-MOST_WORDS:]
    result.nuances[:] = sorted({*result.nuances[-MOST_WORDS:], *need.nuances})
    if need.order == result.order == pb.ORDER_CHEAPEST and not need.limits:
        # It has been asked for once already, so only what undercuts the shelf will do.
        cheaper_than(result, [product.price for product in conversation.shelf if product.HasField("price")])
    result.order = need.order or result.order
    seen = conversation.seen_prod_nos if sentence.has("more") else ()
    result.seen_prod_nos[:] = [*seen, *need.seen_prod_nos][-_MOST_SEEN:]
    return result


def waive(need: Need, slots: Sequence[str], pack: Pack) -> None:
    """They are not asked again, and a limit that answered one of them no longer holds."""
    need.waived_slots[:] = dict.fromkeys([*need.waived_slots, *slots])
    measures = {key for slot in slots for key in pack.slots[slot].known_by}
    drop_limits(need, lambda limit: limit.measure in measures)


def _adds(sentence: Sentence) -> bool:
    """ "And Thailand" adds, where "and for me?" turns to somebody else."""
    opens_with_and = sentence.hints("adding", (token for token in sentence.tokens[:1] if token.kind == "and"))
    is_another_pastime = sentence.has("activity") and not sentence.has("place", "type", "role")
    turns = sentence.has("accessory", "continue")
    return sentence.has("also") or ((opens_with_and or is_another_pastime) and not turns)


def _merge_wants(
    result: Need, said: Sequence[Want], conversation: Conversation, sentence: Sentence, pack: Pack
) -> None:
    adds = _adds(sentence)
    is_named = sentence.has("role", "he", "she")
    places = [earlier_person(want.person, result, sentence, pack) for want in said]
    places = [None if at in places[:index] else at for index, at in enumerate(places)]  # Two cannot be one.
    for want, at in zip(said, places, strict=True):
        if at is None:
            continue
        for person in [result.wants[at].person] if is_named else _meant(want.person, result, at, pack):
            if _is_all_clear(want.person, pack) and sentence.hints("correction", sentence.tokens):
                replace(person.terms, [term for term in person.terms if term.kind != "condition"])
            merge_person(person, want.person, adds, pack)
        for each in [result.wants[at]] if is_named else result.wants:
            _merge_want(each, want, adds, pack)
    # "What about the children?" keeps the types and the trip, and nothing that was said of the other person.
    newcomers = [deepcopy(want) for want, at in zip(said, places, strict=True) if at is None]
    recalled = [recall_person(want, reversed(conversation.earlier), sentence, pack) for want in newcomers]
    for want, earlier in zip(newcomers, recalled, strict=True):
        if not want.types:
            want.types.extend((earlier or result.wants[0]).types)
            want.terms.extend(() if want.terms else (earlier or result.wants[0]).terms)
    if newcomers:  # What was waived was waived for the others.
        result.ClearField("waived_slots")
    if len(newcomers) == len(said) and not adds:
        replace(result.wants, newcomers)
        if None in recalled:  # Those who were in an earlier search shared its budget.
            result.ClearField("limits")
    else:
        result.wants.extend(newcomers[: MOST_WANTS - len(result.wants)])


def _merge_want(want: Want, said: Want, adds: bool, pack: Pack) -> None:
    if said.types and adds:
        want.types[:] = list(dict.fromkeys([*(want.types or implied_types(want, pack)), *said.types]))
    elif said.types and want.types != said.types:
        # A trip stays with travel cover, but not with critical illness. A niche benefit only stood in for a type.
        kinds = {key for each in said.types for member in pack.members(each) for key in pack.lineage(member)}
        goes_on = not kinds.isdisjoint(want.types or implied_types(want, pack) or kinds)
        stood_in = [term for term in want.terms if term.kind == "feature" and pack.concept(term.value).niche]
        replace(want.terms, [term for term in want.terms if goes_on and term not in stood_in])
        want.types[:] = said.types
    merge_terms(want.terms, said.terms, adds, pack)


def _meant(said: Person, need: Need, likeliest: int, pack: Pack) -> list[Person]:
    """With nobody named, "in good health" answers for everybody who was not said to be ill."""
    people = [want.person for want in need.wants]
    keys = {key for term in said.terms for key in pack.lineage(term.value)}
    if not has_age(said) and any(slot.broad_only and keys.intersection(slot.known_by) for slot in pack.slots.values()):
        return people  # It was asked of them all together.
    well = [each for each in people if all(term.kind != "condition" or term.negated for term in each.terms)]
    return well if _is_all_clear(said, pack) and well and not has_age(said) else [people[likeliest]]


def _is_all_clear(said: Person, pack: Pack) -> bool:
    return bool(said.terms) and all(term.kind == "trait" and pack.concept(term.value).generic for term in said.terms)


def _change_limits(result: Need, need: Need, sentence: Sentence, pack: Pack) -> None:
    """A limit said of one person among several is theirs. One for a type goes when the type does."""
    sought = types_in(result)
    drop_limits(result, lambda limit: bool(limit.product_type) and limit.product_type not in sought)
    is_personal = sentence.has("role") and len(need.wants) < len(result.wants)
    for want in need.wants:
        if (at := earlier_person(want.person, result, sentence, pack)) is not None:
            set_own_limits(result, result.wants[at], [*want.limits, *(need.limits if is_personal else ())])
        else:
            is_personal = False
    if not is_personal:
        set_limits(result, need.limits)


def _leave_companies(result: Need, conversation: Conversation, sentence: Sentence) -> None:
    """ "Another insurer?" rules out the one that was asked for, and "apart from those two" the one before as well."""
    searches = [result, *(conversation.earlier[-1:] if sentence.hints("two", sentence.tokens) else ())]
    left = dict.fromkeys(term.value for each in searches for term in each.terms if term.kind == "company")
    others = [term for term in result.terms if term.kind != "company"]
    replace(result.terms, [*others, *(Term(kind="company", value=key, negated=True) for key in left)])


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
        replace(result.wants, kept)


def _lift(result: Need, sentence: Sentence, pack: Pack) -> None:
    """Takes off what "any budget", "any insurer" or "without it is fine" names."""
    lifted = {token.value for token in sentence.of_kind("measure", "aspect", "lifted")}
    drop_limits(result, lambda limit: limit.measure in lifted)
    waive(result, [key for key, slot in pack.slots.items() if lifted.intersection(slot.known_by)], pack)
    if "company_name" in lifted or (sentence.hints("maker", sentence.tokens) and not sentence.has("company")):
        lifted.update(term.value for term in result.terms if term.kind == "company")
    for terms in (result.terms, *(want.terms for want in result.wants)):
        replace(terms, [term for term in terms if term.value not in lifted])
