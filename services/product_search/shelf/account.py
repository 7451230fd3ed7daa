"""Accounts for everything that the user said, and for what they did not."""

from collections.abc import Iterator, Sequence

from huojia.domain.pack import Slot
from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Want
from product_search import phrases
from product_search.conditions import age_of, is_checked
from product_search.lanes import is_broad
from product_search.search import Search
from product_search.shelf.cards import words_in
from product_search.shelf.queues import Queue
from product_search.shelf.rerank import Pick
from product_search.understanding.people import has_age


def conditions_accounted(search: Search, queues: Sequence[Queue], shelf: Sequence[Pick]) -> tuple[list[str], list[str]]:
    """Applied, then unapplied. A condition that no card's dossier settles was not applied."""
    outcomes: dict[str, bool] = {}
    for text, applied in (*_checked(search, queues, shelf), *_unchecked(search, shelf)):
        if text and not search.say.promises(text):
            outcomes[text] = outcomes.get(text, False) or applied
    return [text for text, applied in outcomes.items() if applied], [
        text for text, applied in outcomes.items() if not applied
    ]


def to_confirm(search: Search, shelf: Sequence[Pick]) -> list[str]:
    """The pack's slots that matter for these products and people, and that the user has not filled."""
    need = search.need
    types: dict[int, set[str]] = {}
    for pick in shelf:
        tags = search.snapshot.facts.of(pick.dossier).tags
        types.setdefault(pick.queue.lane.want_index, set()).update(tag[5:] for tag in tags if tag.startswith("type:"))
    return [
        search.say.pick(slot.label, key)
        for key, slot in search.pack.slots.items()
        if any(_is_open(slot, search, need.wants[index], shown) for index, shown in types.items())
    ]


def _checked(search: Search, queues: Sequence[Queue], shelf: Sequence[Pick]) -> Iterator[tuple[str, bool]]:
    need, say = search.need, search.say
    for index, want in enumerate(need.wants):
        own = [pick for pick in shelf if pick.queue.lane.want_index == index]
        if need.ask == need_pb2.ASK_SEARCH:
            yield from ((say.label(key), True) for key in want.types)
        lanes = [queue.lane for queue in queues if queue.lane.want_index == index]
        for condition in dict.fromkeys(each for lane in lanes for each in lane.conditions):
            settled = not own or any(condition in pick.passed or condition in pick.failed for pick in own)
            yield phrases.stated(condition, need, index, say), settled


def _unchecked(search: Search, shelf: Sequence[Pick]) -> Iterator[tuple[str, bool]]:
    need, say, pack = search.need, search.say, search.pack
    for index, want in enumerate(need.wants):
        if index and need.ask != need_pb2.ASK_SEARCH:  # A named product is checked against the first person.
            yield phrases.who(need, index, say), False
        for term in (*want.person.terms, *want.terms):
            if term.negated:  # Not having an illness rules nothing out, so there is nothing left to apply.
                yield say("absent", label=say.label(term.value)), term.kind == "condition"
            elif not is_checked(term, pack) and not pack.concept(term.value).generic:
                mentioned = any(f"says:{term.value}" in search.snapshot.facts.of(pick.dossier).tags for pick in shelf)
                yield say.label(term.value), mentioned and term.kind == "concern"
    for limit in need.limits:
        if (measure := pack.measures.get(limit.measure)) and not (measure.field or measure.background):
            yield phrases.limit(limit, say), False
    if need.order and need.ask == need_pb2.ASK_SEARCH:
        order = say("order_cheapest" if need.order == need_pb2.ORDER_CHEAPEST else "order_dearest")
        yield order, any(pick.dossier.HasField("price") for pick in shelf)
    if need.ask == need_pb2.ASK_SEARCH:
        found = {word for pick in shelf for word in words_in(pick.dossier, need.words)}
        yield from ((word, word in found) for word in need.words)
        yield from ((say("without", label=word), True) for word in need.unwanted_words)


def _is_open(slot: Slot, search: Search, want: Want, types: set[str]) -> bool:
    need, pack = search.need, search.pack
    age = age_of(want.person, pack)
    if slot.types and types.isdisjoint(slot.types):
        return False
    if slot.ages and age and (age.high < slot.ages[0] or age.low > slot.ages[1]):
        return False
    if slot.broad_only and not (need.ask == need_pb2.ASK_SEARCH and is_broad(want, pack)):
        return False
    terms = (*need.terms, *want.terms, *want.person.terms)
    known = {key for term in terms for key in (term.kind, *pack.lineage(term.value))}
    known.update(limit.measure for limit in need.limits)
    return known.isdisjoint(slot.known_by) and not ("age" in slot.known_by and has_age(want.person))
