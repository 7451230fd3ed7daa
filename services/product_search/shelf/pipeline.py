"""The steps after recall: shelf filter, dossiers, rule rerank, and the result."""

import math
from collections.abc import Sequence

from huojia.json_form import enum_words
from huojia.v1 import need_pb2, shelf_pb2
from huojia.v1.events_pb2 import CandidatesFound, DossiersLoaded, Filtered
from huojia.v1.product_pb2 import SHELF_STATUS_ON_SALE, ShelfStatus
from huojia.v1.product_search_pb2 import SearchStep
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from huojia.v1.shelf_pb2 import CandidatePool, ProductShelfResult
from product_search import metrics, phrases
from product_search.recall.lane_recall import LaneRecall
from product_search.search import Search
from product_search.shelf.account import conditions_accounted, to_confirm
from product_search.shelf.answers import answer_about, comparison_of
from product_search.shelf.cards import card_for
from product_search.shelf.queues import Queue, queues_of
from product_search.shelf.rerank import Pick, arrange, judge
from product_search.shelf.stock import Stock
from product_search.shelf.summary import missing_names, summary_of_lookup, summary_of_search

_MOST_READS = 16
_DEEPER = 4
_DESCRIBING = (need_pb2.ASK_QUESTION, need_pb2.ASK_COMPARE)


class ShelfPipeline:
    def __init__(self, shelf: ShelfGatewayStub) -> None:
        self._shelf = shelf

    async def result(self, search: Search, pool: CandidatePool, recall: LaneRecall) -> ProductShelfResult:
        """`recall` is used again if the pool was cut and what is left of it cannot fill the shelf."""
        queues = queues_of(search, pool)
        search.steps.append(SearchStep(candidates_found=_counted(search, queues)))
        stock = Stock()
        picks: list[Pick] = []
        shelf: list[Pick] = []
        for attempt in range(_MOST_READS):
            short = _short_queues(search, queues, picks, shelf) if attempt else queues
            if any(queue.cut and not stock.unread(queue.prod_nos) for queue in short):
                depth = _DEEPER * max(search.options.max_cards, *(len(lane.candidates) for lane in pool.lanes))
                depth = max(depth, _DEEPER * search.options.max_cards * _DEEPER**attempt)
                pool = await recall(search, [queue.lane for queue in queues if not queue.anchor], depth)
                queues = short = queues_of(search, pool)
            wanted = [
                (unread, _share(search, queue, queues) << attempt)
                for queue in short
                if (unread := stock.unread(queue.prod_nos))
            ]
            if wanted:
                await stock.read(self._shelf, search.options.channel, wanted)
            elif not any(queue.cut for queue in short):
                break
            picks = judge(search, queues, stock)
            shelf = arrange(search, picks)
            if attempt > 1 and stock.unreadable and not stock.dossiers:
                break  # The dossiers are down, and asking for more will not help.
        search.steps.append(
            SearchStep(filtered=Filtered(before_count=len(stock.statuses), after_count=stock.on_sale_count()))
        )
        search.steps.append(SearchStep(dossiers_loaded=DossiersLoaded(loaded_count=len(stock.dossiers))))
        if stock.statuses and not stock.on_sale_count():
            metrics.FILTER_EMPTIED.inc()
        if search.need.ask in _DESCRIBING:
            shelf = _described(search, shelf)
        _record(search, pool, stock, picks, shelf)
        return _result(search, queues, stock, picks, shelf)


def _counted(search: Search, queues: Sequence[Queue]) -> CandidatesFound:
    types = dict.fromkeys(queue.lane.product_type for queue in queues if queue.prod_nos and queue.lane.product_type)
    count = len({prod_no for queue in queues for prod_no in queue.prod_nos})
    return CandidatesFound(candidate_count=count, hit_tags=map(search.say.label, types))


def _share(search: Search, queue: Queue, queues: Sequence[Queue]) -> int:
    """How many cards one queue could be asked for if the other lanes of its request had nothing as good."""
    requests = {each.lane.request for each in queues if each.prod_nos and not each.anchor}
    return search.options.max_cards if queue.anchor else math.ceil(search.options.max_cards / max(1, len(requests)))


def _short_queues(
    search: Search, queues: Sequence[Queue], picks: Sequence[Pick], shelf: Sequence[Pick]
) -> Sequence[Queue]:
    """All of them while the shelf has room. Once it is full, those of a request that has nothing yet."""
    if len(shelf) < search.options.max_cards:
        return queues
    served = {pick.queue.lane.request for pick in picks if not pick.failed}
    return [queue for queue in queues if queue.lane.request not in served]


def _described(search: Search, shelf: Sequence[Pick]) -> list[Pick]:
    """One product for each name. A question about a name that is not on sale falls to its nearest relative."""
    firsts = {id(pick.queue): pick for pick in reversed(shelf) if pick.queue.anchor}
    named = [pick for pick in shelf if firsts.get(id(pick.queue)) is pick]
    return named or list(shelf[:1] if search.need.ask == need_pb2.ASK_QUESTION else [])


def _result(
    search: Search, queues: Sequence[Queue], stock: Stock, picks: Sequence[Pick], shelf: Sequence[Pick]
) -> ProductShelfResult:
    need, say = search.need, search.say
    if not shelf and stock.unreadable:
        return ProductShelfResult(outcome=shelf_pb2.OUTCOME_UNAVAILABLE, visible_summary=say("error_unavailable"))
    applied, unapplied = conditions_accounted(search, queues, shelf)
    result = ProductShelfResult(
        outcome=shelf_pb2.OUTCOME_FOUND if shelf else shelf_pb2.OUTCOME_EMPTY,
        shelf_cards=[card_for(search, pick, place, stock.source) for place, pick in enumerate(shelf)],
        confirm_needed=[] if need.ask in _DESCRIBING else to_confirm(search, shelf),
        applied_conditions=applied,
        unapplied_conditions=unapplied,
    )
    if need.ask == need_pb2.ASK_SEARCH:
        result.visible_summary = summary_of_search(search, queues, picks, shelf)
    elif need.ask == need_pb2.ASK_LOOKUP:
        result.visible_summary = summary_of_lookup(search, shelf, stock)
    elif need.ask == need_pb2.ASK_COMPARE and len(shelf) > 1:
        result.comparison.CopyFrom(comparison_of(search, shelf))
        compared = say("compared", names=say.listed(result.comparison.columns))
        result.visible_summary = say.sentences([*missing_names(search, shelf, stock), compared])
    else:
        lines = [say.sentences(missing_names(search, shelf, stock)), *(answer_about(search, pick) for pick in shelf)]
        if need.ask == need_pb2.ASK_COMPARE and len(need.anchors) == 1 and not need.topics:
            lines.append(say("compare_needs_two"))
        result.visible_summary = "\n".join(filter(None, lines))
    return result


def _record(search: Search, pool: CandidatePool, stock: Stock, picks: Sequence[Pick], shelf: Sequence[Pick]) -> None:
    trace, need = search.trace, search.need
    trace.pool.CopyFrom(pool)
    trace.shown_prod_nos.extend(pick.dossier.prod_no for pick in shelf)
    words = enum_words(ShelfStatus.DESCRIPTOR)
    trace.verdicts.update(
        {prod_no: words[status] for prod_no, status in stock.statuses.items() if status != SHELF_STATUS_ON_SALE}
    )
    trace.verdicts.update(dict.fromkeys(stock.unreadable, "dossier unreadable"))
    for pick in (*(each for each in picks if each.failed), *shelf):
        index = pick.queue.lane.want_index
        outcomes = (("fails", pick.failed), ("passes", pick.passed), ("unknown", pick.unknown))
        notes = [
            f"{verb} {phrases.stated(each, need, index, search.say)}"
            for verb, conditions in outcomes
            for each in conditions
        ]
        trace.verdicts[pick.dossier.prod_no] = "; ".join(["named", *notes] if pick.queue.anchor else notes)
