"""Accounts for everything that the user said, and for what they did not."""

from collections.abc import Iterator, Sequence

from huojia.domain.pack import Slot
from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Want
from product_search import phrases
from product_search.conditions import Has, age_of, conditions_of, has_age, is_checked
from product_search.lanes import is_broad
from product_search.search import Search
from product_search.shelf.cards import words_in
from product_search.shelf.queues import Queue
from product_search.shelf.quoting import masked
from product_search.shelf.rerank import Pick

# By the index of a want, the keys of the pack's slots that are open for it.
OpenSlots = dict[int, list[str]]


def conditions_accounted(search: Search, queues: Sequence[Queue], shelf: Sequence[Pick]) -> tuple[list[str], list[str]]:
    """Applied, then unapplied. A condition that no card's dossier settles was not applied."""
    outcomes = [*_checked(search, queues, shelf), *_unchecked(search, shelf), *_order_and_words(search, shelf)]
    applied = dict.fromkeys(masked(text, search.say) for text, is_applied in outcomes if text and is_applied)
    stated = dict.fromkeys(masked(text, search.say) for text, _ in outcomes if text)
    return list(applied), [text for text in stated if text not in applied]


def open_slots(search: Search, shelf: Sequence[Pick]) -> OpenSlots:
    """The pack's slots that matter for these products and people, and that the user has not filled."""
    tags: dict[int, set[str]] = {}
    for pick in shelf:
        tags.setdefault(pick.queue.lane.want_index, set()).update(pick.facts.tags)
    return {index: list(_open_for(search, search.need.wants[index], tags[index])) for index in sorted(tags)}


def to_confirm(search: Search, slots: OpenSlots) -> list[str]:
    """The labels as the pack has them, since a frontend looks up how to start an answer by its label."""
    keys = {key for own in slots.values() for key in own}
    return [search.say.pick(slot.label, key) for key, slot in search.pack.slots.items() if key in keys]


def whose_to_confirm(search: Search, slots: OpenSlots) -> list[str]:
    """Among several people, a label alone does not say whose age or health is open."""
    need, say, pack = search.need, search.say, search.pack
    if len(need.wants) < 2:
        return []
    people: dict[str, list[str]] = {}
    for index, keys in slots.items():
        if labels := [say.pick(pack.slots[key].label, key) for key in keys if _is_personal(pack.slots[key], search)]:
            people.setdefault(say.listed(labels), []).append(phrases.who(need, index, say))
    return [say("to_confirm_for", who=say.listed(who), items=items) for items, who in people.items()]


def _is_personal(slot: Slot, search: Search) -> bool:
    """A budget is everybody's."""
    return not slot.broad_only and search.pack.measures.keys().isdisjoint(slot.known_by)


def _checked(search: Search, queues: Sequence[Queue], shelf: Sequence[Pick]) -> Iterator[tuple[str, bool]]:
    need, say = search.need, search.say
    for index, want in enumerate(need.wants):
        lanes = [queue.lane for queue in queues if queue.lane.want_index == index]
        if need.ask == need_pb2.ASK_SEARCH:
            yield from ((say.label(key), bool(lanes) and _is_on_offer(key, search, shelf)) for key in want.types)
        if not lanes:  # A named product is checked against the first person only, and a search has only so many lanes.
            yield phrases.who(need, index, say), False
            for condition in conditions_of(need, want, search.pack):
                yield search.stated(condition, index), False
        own = [pick for pick in shelf if pick.queue.lane.want_index == index]
        for condition in dict.fromkeys(each for lane in lanes for each in lane.conditions):
            settled = not own or any(condition in pick.passed or condition in pick.failed for pick in own)
            is_type = isinstance(condition, Has) and condition.kind == "type" and not condition.negated
            yield search.stated(condition, index), settled and (bool(own) or not is_type)


def _is_on_offer(product_type: str, search: Search, shelf: Sequence[Pick]) -> bool:
    """The catalogue has the type, and a shelf for a narrow one is not all of the broader kind."""
    if shelf and search.pack.concept(product_type).parents:
        return any(not pick.facts.tags.isdisjoint([f"type:{product_type}", f"says:{product_type}"]) for pick in shelf)
    kinds = (key for member in search.pack.members(product_type) for key in search.pack.lineage(member))
    return any(key in search.snapshot.types for key in kinds)


def _unchecked(search: Search, shelf: Sequence[Pick]) -> Iterator[tuple[str, bool]]:
    need, say, pack = search.need, search.say, search.pack
    for want in need.wants:
        for term in (*want.person.terms, *want.terms):
            if term.negated:  # Not being ill, or not diving, rules nothing out, so there is nothing left to apply.
                yield say("absent", label=say.label(term.value)), term.kind in ("condition", "activity")
            elif not is_checked(term, pack) and not pack.concept(term.value).generic:
                mentioned = any(f"says:{term.value}" in pick.facts.tags for pick in shelf)
                yield say.label(term.value), mentioned and term.kind == "concern"
    for limit in (*need.limits, *(limit for want in need.wants for limit in want.limits)):
        if (measure := pack.measures.get(limit.measure)) and not (measure.field or measure.background):
            yield phrases.limit(limit, say), False


def _order_and_words(search: Search, shelf: Sequence[Pick]) -> Iterator[tuple[str, bool]]:
    """Named products are neither sorted nor sifted. In a question, these are part of what was asked."""
    if search.describes:
        return
    need, say = search.need, search.say
    is_search = need.ask == need_pb2.ASK_SEARCH
    if need.order:
        order = say("order_cheapest" if need.order == need_pb2.ORDER_CHEAPEST else "order_dearest")
        yield order, is_search and any(pick.dossier.HasField("price") for pick in shelf)
    found = {word for pick in shelf for word in words_in(search, pick, need.words)}
    yield from ((say.label(word), word in found) for word in need.words)
    yield from ((said, False) for said in need.uncheckable)
    yield from ((say("without", label=say.label(word)), is_search) for word in need.unwanted_words)


def _open_for(search: Search, want: Want, shown_tags: set[str]) -> Iterator[str]:
    need, pack = search.need, search.pack
    age, waived = age_of(want.person, pack), set(need.waived_slots)
    terms = (*need.terms, *want.terms, *want.person.terms)
    known = {key for term in terms for key in (term.kind, *pack.lineage(term.value))}
    known.update([limit.measure for limit in (*need.limits, *want.limits)], ["age"] if has_age(want.person) else [])
    for key, slot in pack.slots.items():
        if key in waived or not known.isdisjoint(slot.known_by):
            continue
        if slot.types and shown_tags.isdisjoint([f"type:{each}" for each in slot.types]):
            continue
        if slot.ages and age and (age.high < slot.ages[0] or age.low > slot.ages[1]):
            continue
        if not slot.broad_only or (need.ask == need_pb2.ASK_SEARCH and is_broad(want, pack)):
            yield key
