"""Says what was found, or why nothing was."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from huojia.v1 import need_pb2
from product_search import phrases
from product_search.conditions import Within
from product_search.lanes import Lane
from product_search.recall.scan import of_type
from product_search.search import Search
from product_search.shelf.cards import failures, quoted
from product_search.shelf.queues import Queue
from product_search.shelf.rerank import Pick
from product_search.shelf.stock import Stock

_FOUND = {need_pb2.NAME_MATCH_EXACT: "found_named", need_pb2.NAME_MATCH_NEAR: "found_near"}


def summary_of_search(search: Search, queues: Sequence[Queue], picks: Sequence[Pick], shelf: Sequence[Pick]) -> str:
    """`picks` are all that were judged, of which `shelf` had room for some."""
    need, say = search.need, search.say
    lines = []
    if shelf:
        people = dict.fromkeys(
            phrases.whose(need, index, say) for index in sorted(pick.queue.lane.want_index for pick in shelf)
        )
        key = "found_more" if need.seen_prod_nos else "found_for" if any(people) else "found"
        lines.append(say(key, count=len(shelf), who=say.listed(people)))
    requests: dict[tuple[int, str], list[Queue]] = {}
    for queue in queues:
        if not queue.anchor:
            requests.setdefault(queue.lane.request, []).append(queue)
    for (index, asked), own in requests.items():
        if any(pick.queue.lane.request == (index, asked) and not pick.failed for pick in picks):
            continue
        if len(requests) > 1:
            lines.append(
                say("want_empty", who=" ".join(filter(None, [phrases.who(need, index, say), say.label(asked)])))
            )
        if len(requests) > 1 or not shelf:
            lines.append(_why_empty(search, own))
    has_budget = any(isinstance(each, Within) and each.number == "price" for each in queues[0].lane.conditions)
    if has_budget and len(shelf) > 1 and len({pick.queue for pick in shelf}) > 1:
        lines.append(say("budget_each"))
    return say.sentences(dict.fromkeys(lines))


def summary_of_lookup(search: Search, shelf: Sequence[Pick], stock: Stock) -> str:
    say = search.say
    if search.need.seen_prod_nos:
        return say("found_more", count=len(shelf)) if shelf else say("no_more")
    lines = []
    for anchor in search.need.anchors:
        if own := [pick for pick in shelf if pick.queue.anchor == anchor]:
            name = own[0].dossier.product_name
            lines.append(say(_FOUND.get(anchor.match, "found_part"), name=anchor.name, found=name))
            lines += [say("named_fails", name=name, failure=failure) for failure in failures(search, own[0])]
    lines += missing_names(search, shelf, stock)
    return say.sentences(lines)


def missing_names(search: Search, shelf: Sequence[Pick], stock: Stock) -> Iterator[str]:
    """Says of each named product that has no card why not, so that no other is taken for it."""
    missing = [anchor for anchor in search.need.anchors if stock.dossiers.keys().isdisjoint(anchor.prod_nos)]
    for anchor in missing:
        unreadable = stock.unreadable.intersection(anchor.prod_nos)
        key = "named_unknown" if not anchor.prod_nos else "named_unreadable" if unreadable else "named_off_sale"
        yield search.say(key, name=quoted(anchor.name, search.say))
    if missing and any(pick.queue.anchor is None for pick in shelf):
        yield search.say("named_related")


def _why_empty(search: Search, queues: Sequence[Queue]) -> str:
    need, say, table, pack = search.need, search.say, search.snapshot.table, search.pack
    lanes: list[Lane] = [queue.lane for queue in queues]
    carried = reduce(or_, (of_type(lane, table, pack) for lane in lanes))
    if not carried:
        return say("type_not_carried", types=say.listed(say.label(lane.product_type) for lane in lanes))
    conditions = dict.fromkeys(each for lane in lanes for each in lane.conditions)
    failing = {each: rows for each in conditions if (rows := each.check(table, pack).failed & carried)}
    if reduce(or_, failing.values(), 0) == carried:
        alone = [each for each, rows in failing.items() if rows == carried]
        stated = [phrases.stated(each, need, lanes[0].want_index, say) for each in alone[:1] or failing]
        return (
            say("emptied_by", condition=stated[0]) if alone else say("emptied_together", conditions=say.listed(stated))
        )
    if need.seen_prod_nos:
        return say("no_more")
    return say("all_off_sale" if any(queue.prod_nos for queue in queues) else "empty")
