"""Says what was found, or why nothing was."""

from collections.abc import Iterator, Sequence

from huojia.v1 import need_pb2
from product_search import phrases
from product_search.conditions import Condition, Has, Within
from product_search.index.table import Rows
from product_search.lanes import Lane
from product_search.recall.scan import of_type
from product_search.search import Search
from product_search.shelf.cards import failures
from product_search.shelf.filling import Filling
from product_search.shelf.queues import Queue
from product_search.shelf.rerank import Pick

_FOUND = {need_pb2.NAME_MATCH_EXACT: "found_named", need_pb2.NAME_MATCH_NEAR: "found_near"}


def summary_of_search(filling: Filling) -> str:
    say, shelf = filling.search.say, filling.shelf
    lines = [_found(filling)] if shelf else []
    lines += _only_related(filling)
    requests: dict[tuple[int, str], list[Queue]] = {}
    for queue in filling.queues:
        if not queue.anchor:
            requests.setdefault(queue.lane.request, []).append(queue)
    served = {pick.queue.lane.request for pick in shelf}
    for request, queues in requests.items():
        if len(requests) == 1 and not shelf:
            lines.append(_why_empty(filling, queues))
        elif len(requests) > 1 and request not in served:
            lines += _why_left_out(filling, queues)
    has_budget = any(isinstance(each, Within) and each.number == "price" for each in filling.queues[0].lane.conditions)
    if has_budget and len({pick.queue for pick in shelf}) > 1:
        lines.append(say("budget_each"))
    return say.sentences(dict.fromkeys(lines))


def summary_of_lookup(filling: Filling) -> str:
    search, shelf, say = filling.search, filling.shelf, filling.search.say
    if search.need.seen_prod_nos:
        return say("found_more", count=len(shelf)) if shelf else say("no_more")
    shown = {pick.dossier.prod_no for pick in shelf}
    lines = []
    for anchor in search.need.anchors:
        if first := next((pick for pick in shelf if pick.queue.anchor == anchor), None):
            name = first.dossier.product_name
            lines.append(say(_FOUND.get(anchor.match, "found_part"), name=anchor.name, found=name))
            lines += failure_lines(search, first)
        elif shown.isdisjoint(anchor.prod_nos) and filling.stock.has_any(anchor.prod_nos):
            lines.append(say("named_no_room", name=anchor.name))
    return say.sentences([*lines, *missing_names(filling)])


def failure_lines(search: Search, pick: Pick) -> list[str]:
    return [search.say("named_fails", name=pick.dossier.product_name, failure=each) for each in failures(search, pick)]


def missing_names(filling: Filling) -> Iterator[str]:
    """Says of each named product that has no dossier why not, so that no other is taken for it."""
    say, stock = filling.search.say, filling.stock
    missing = [anchor for anchor in filling.search.need.anchors if not stock.has_any(anchor.prod_nos)]
    for anchor in missing:
        if not anchor.prod_nos:
            yield say("named_unknown", name=anchor.name)
        elif stock.unreadable.isdisjoint(anchor.prod_nos):
            yield say("named_off_sale", name=anchor.name)
        else:
            yield say("named_unreadable", name=anchor.name)
    if missing and any(pick.queue.anchor is None for pick in filling.shelf):
        yield say("named_related")


def _found(filling: Filling) -> str:
    need, say, count = filling.search.need, filling.search.say, len(filling.shelf)
    if need.seen_prod_nos:
        return say("found_more", count=count)
    indexes = sorted({pick.queue.lane.want_index for pick in filling.shelf})
    people = dict.fromkeys(phrases.whose(need, index, say) for index in indexes)
    return say("found_for" if any(people) else "found", count=count, who=say.listed(people))


def _only_related(filling: Filling) -> Iterator[str]:
    """A narrow type that no card is known to be."""
    met = {condition for pick in filling.shelf for condition in pick.passed}
    for condition in (each for pick in filling.shelf for each in pick.unknown if each not in met):
        if isinstance(condition, Has) and condition.kind == "type":
            yield filling.search.say("type_only_related", type=filling.search.say.label(condition.value))


def _why_left_out(filling: Filling, queues: Sequence[Queue]) -> list[str]:
    """For one request among several, which has no card."""
    need, say = filling.search.need, filling.search.say
    index, asked = queues[0].lane.request
    who = " ".join(filter(None, [phrases.who(need, index, say), say.label(asked)]))
    if any(pick.queue in queues and not pick.failed for pick in filling.picks):
        return [say("want_no_room", who=who)]
    if any(filling.stock.unreadable.intersection(queue.prod_nos) for queue in queues):
        return [say("want_unreadable", who=who)]
    reason = _why_empty(filling, queues)
    return [say("no_more_for", who=who)] if reason == say("no_more") else [say("want_empty", who=who), reason]


def _why_empty(filling: Filling, queues: Sequence[Queue]) -> str:
    search, say = filling.search, filling.search.say
    if ruled_out := _why_none_fits(search, [queue.lane for queue in queues]):
        return ruled_out
    if any(filling.has_more(queue) for queue in queues):
        return say("stopped_short")
    if search.need.seen_prod_nos:
        return say("no_more")
    candidates = [prod_no for queue in queues for prod_no in queue.prod_nos]
    return say("all_off_sale" if candidates and not filling.stock.has_any(candidates) else "empty")


def _why_none_fits(search: Search, lanes: Sequence[Lane]) -> str:
    """Empty if some product in the catalogue is of the type and fails no condition."""
    say, table, pack = search.say, search.snapshot.table, search.pack
    carried = excluded = 0
    failing: dict[Condition, Rows] = {}
    for lane in lanes:
        rows = of_type(lane, table, pack)
        carried |= rows
        for condition in lane.conditions:
            if failed := condition.check(table, pack).failed & rows:
                failing[condition] = failing.get(condition, 0) | failed
                excluded |= failed
    if not carried:
        return say("type_not_carried", types=say.listed(say.label(lane.product_type) for lane in lanes))
    if excluded != carried:
        return ""
    stated = {each: search.stated(each, lanes[0].want_index) for each in failing}
    if alone := next((each for each, rows in failing.items() if rows == carried), None):
        return say("emptied_by", condition=stated[alone])
    return say("emptied_together", conditions=say.listed(stated.values()))
