"""A filled shelf as the result that either search returns."""

from huojia.v1 import need_pb2, shelf_pb2
from huojia.v1.shelf_pb2 import ProductShelfResult
from product_search.shelf.account import conditions_accounted, open_slots, to_confirm, whose_to_confirm
from product_search.shelf.answers import answer_about, comparison_of, price_verdict
from product_search.shelf.cards import card_for
from product_search.shelf.filling import Filling
from product_search.shelf.quoting import masked
from product_search.shelf.summary import failure_lines, missing_names, summary_of_lookup, summary_of_search


def build_product_result(filling: Filling) -> ProductShelfResult:
    search, shelf, say = filling.search, filling.shelf, filling.search.say
    if not shelf and filling.stock.unreadable:
        return ProductShelfResult(outcome=shelf_pb2.OUTCOME_UNAVAILABLE, visible_summary=say("error_unavailable"))
    applied, unapplied = conditions_accounted(search, filling.queues, shelf)
    slots = {} if search.describes else open_slots(search, shelf)
    summary = say.sentences([_summary(filling), *whose_to_confirm(search, slots)])
    carded = shelf[: search.options.max_cards]  # An answer or a table may cover more products than that.
    return ProductShelfResult(
        outcome=shelf_pb2.OUTCOME_FOUND if shelf else shelf_pb2.OUTCOME_EMPTY,
        shelf_cards=[card_for(search, pick, at, filling.stock.source, applied) for at, pick in enumerate(carded)],
        visible_summary=masked(summary, say),
        confirm_needed=to_confirm(search, slots),
        applied_conditions=applied,
        unapplied_conditions=unapplied,
        comparison=comparison_of(search, shelf) if _is_comparison(filling) else None,
    )


def _is_comparison(filling: Filling) -> bool:
    return filling.search.need.ask == need_pb2.ASK_COMPARE and len(filling.shelf) > 1


def _summary(filling: Filling) -> str:
    need, say = filling.search.need, filling.search.say
    if need.ask == need_pb2.ASK_SEARCH:
        return summary_of_search(filling)
    if need.ask == need_pb2.ASK_LOOKUP:
        return summary_of_lookup(filling)
    missing = say.sentences(missing_names(filling))
    if _is_comparison(filling):
        names = say.listed(pick.dossier.product_name for pick in filling.shelf)
        failing = [line for pick in filling.shelf for line in failure_lines(filling.search, pick)]
        verdict = price_verdict(filling.search, filling.shelf)
        return say.sentences([missing, *failing, verdict, say("compared", names=names)])
    lines = [missing, *(answer_about(filling.search, pick) for pick in filling.shelf)]
    if need.ask == need_pb2.ASK_COMPARE and len(need.anchors) == 1 and not need.topics:
        lines.append(say("compare_needs_two"))
    return "\n".join(filter(None, lines))
