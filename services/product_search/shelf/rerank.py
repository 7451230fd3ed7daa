"""Checks each condition again on the dossiers, and decides which cards go where."""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import TypeVar

from huojia.v1 import need_pb2
from huojia.v1.product_pb2 import ProductDossier
from product_search.conditions import Condition, Verdicts
from product_search.index.facts import Facts
from product_search.index.table import Table
from product_search.recall.scan import of_type
from product_search.search import Search
from product_search.shelf.queues import Queue
from product_search.shelf.stock import Stock

Item = TypeVar("Item")

_PLANS_OF_A_FAMILY = {need_pb2.ASK_SEARCH: 2}
_PLANS_WHEN_NAMED = 3


@dataclass(slots=True)
class Pick:
    queue: Queue
    dossier: ProductDossier
    facts: Facts
    passed: list[Condition]
    unknown: list[Condition]
    failed: list[Condition]


def judge(search: Search, queues: Sequence[Queue], stock: Stock) -> list[Pick]:
    """Every candidate that has a dossier, with its verdicts. One whose dossier is of another type is left out."""
    rows = {prod_no: 1 << row for row, prod_no in enumerate(stock.dossiers)}
    facts = {prod_no: search.snapshot.facts.of(dossier) for prod_no, dossier in stock.dossiers.items()}
    table = Table(list(facts.values()))
    verdicts: dict[Condition, Verdicts] = {}
    picks = []
    for queue in queues:
        for condition in queue.lane.conditions:
            if condition not in verdicts:
                verdicts[condition] = condition.check(table, search.pack)
        checks = [(condition, verdicts[condition]) for condition in queue.lane.conditions]
        typed = of_type(queue.lane, table, search.pack)
        for prod_no in filter(rows.__contains__, queue.prod_nos):
            if row := rows[prod_no] & typed:
                picks.append(pick := Pick(queue, stock.dossiers[prod_no], facts[prod_no], [], [], []))
                for condition, verdict in checks:
                    own = pick.failed if verdict.failed & row else pick.passed if verdict.passed & row else pick.unknown
                    own.append(condition)
    return picks


def rule_rerank(search: Search, picks: Sequence[Pick]) -> list[Pick]:
    """Named products lead. The other places go to each request in turn, and within one to each type in turn."""
    eligible = list(filter(_may_be_shown, picks))
    named = _in_turn(_by(eligible, lambda pick: pick.queue if pick.queue.anchor else None))
    by_request = _by(eligible, lambda pick: None if pick.queue.anchor else pick.queue.lane.request)
    # Each person's first request comes before anybody's second.
    requests = _in_turn(_by(by_request, lambda request: request[0].queue.lane.want_index))
    shelf = _fill(search, [list(named)], [])
    leading = len(shelf)
    shelf = _fill(search, [_best_first(request) for request in requests], shelf)
    others = sorted(
        shelf[leading:],
        key=lambda pick: (bool(pick.unknown), _in_asked_order(search, pick), pick.queue.lane.want_index),
    )
    return shelf[:leading] + others


def one_for_each_name(search: Search, picks: Sequence[Pick]) -> list[Pick]:
    """What a question or a comparison is about, however few cards may be shown."""
    chosen: dict[Queue, Pick] = {}
    taken = set()
    for pick in filter(_may_be_shown, picks):
        if pick.queue.anchor and pick.queue not in chosen and pick.dossier.prod_no not in taken:
            chosen[pick.queue] = pick
            taken.add(pick.dossier.prod_no)
    if chosen or search.need.ask != need_pb2.ASK_QUESTION:
        return list(chosen.values())
    return rule_rerank(search, picks)[:1]  # A question about a name that is not on sale falls to its nearest relative.


def _may_be_shown(pick: Pick) -> bool:
    return pick.queue.is_named or not pick.failed


def _best_first(picks: list[Pick]) -> list[Pick]:
    """Unknown ranks below pass, whatever its type."""
    first, *others = (queue.lane.conditions for queue in dict.fromkeys(pick.queue for pick in picks))
    shared = [each for each in first if all(each in conditions for conditions in others)]

    def level(pick: Pick) -> list[bool]:
        return [*(condition in pick.unknown for condition in shared), True] if pick.unknown else []

    levels = (list(same) for _, same in groupby(sorted(picks, key=level), key=level))
    return [pick for same in levels for pick in _in_turn(_by(same, lambda pick: pick.queue))]


def _fill(search: Search, requests: list[list[Pick]], shelf: list[Pick]) -> list[Pick]:
    """A request whose next product is taken, or is one plan too many, moves on to the one after."""
    most_plans = _PLANS_OF_A_FAMILY.get(search.need.ask, _PLANS_WHEN_NAMED)
    shelf = list(shelf)
    taken = {pick.dossier.prod_no for pick in shelf}
    plans = Counter(pick.dossier.family for pick in shelf)

    def free(request: list[Pick]) -> Iterator[Pick]:
        for pick in request:
            prod_no, family = pick.dossier.prod_no, pick.dossier.family
            if prod_no not in taken and not (family and plans[family] >= most_plans):
                taken.add(prod_no)
                plans[family] += 1
                yield pick

    return shelf + list(islice(_in_turn(map(free, requests)), search.options.max_cards - len(shelf)))


def _in_asked_order(search: Search, pick: Pick) -> float:
    if not search.need.order:
        return 0
    if not pick.dossier.HasField("price"):
        return math.inf
    return pick.dossier.price if search.need.order == need_pb2.ORDER_CHEAPEST else -pick.dossier.price


def _by(items: Iterable[Item], key: Callable[[Item], object]) -> list[list[Item]]:
    """Groups in order of first appearance, without the items whose key is None."""
    groups: dict[object, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    groups.pop(None, None)
    return list(groups.values())


def _in_turn(groups: Iterable[Iterable[Item]]) -> Iterator[Item]:
    waiting = deque(map(iter, groups))
    while waiting:
        for item in waiting[0]:
            yield item
            waiting.rotate(-1)
            break
        else:
            waiting.popleft()
