"""Records for operators why each product was shown or left out."""

from huojia.json_form import enum_words
from huojia.v1.product_pb2 import SHELF_STATUS_ON_SALE, ShelfStatus
from product_search.search import Search
from product_search.shelf.filling import Filling
from product_search.shelf.rerank import Pick

_STATUS_WORDS = enum_words(ShelfStatus.DESCRIPTOR)


def record(filling: Filling) -> None:
    trace, stock = filling.search.trace, filling.stock
    trace.pool.CopyFrom(filling.pool)
    trace.shown_prod_nos.extend(pick.dossier.prod_no for pick in filling.shelf)
    for prod_no, status in stock.statuses.items():
        if status != SHELF_STATUS_ON_SALE:
            trace.verdicts[prod_no] = _STATUS_WORDS[status]
    for prod_no in stock.unreadable:
        trace.verdicts[prod_no] = "dossier unreadable"
    failing = [pick for pick in filling.picks if pick.failed]
    for pick in failing + filling.shelf:
        trace.verdicts[pick.dossier.prod_no] = _verdict(filling.search, pick)


def _verdict(search: Search, pick: Pick) -> str:
    notes = ["named"] if pick.queue.anchor else []
    for verb, conditions in (("fails", pick.failed), ("passes", pick.passed), ("unknown", pick.unknown)):
        for condition in conditions:
            notes.append(f"{verb} {search.stated(condition, pick.queue.lane.want_index)}")
    return "; ".join(notes)
