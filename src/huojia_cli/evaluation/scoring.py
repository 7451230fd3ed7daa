"""Scores one case. It reads the catalogue's raw fields, and shares no logic with the search that it judges."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from huojia.v1.product_pb2 import ProductDossier
from huojia_cli.evaluation.cases import Graded, Lookup, NoCards, Pair, Query, Search


@dataclass(frozen=True)
class Score:
    measure: str
    value: float  # From 0 to 1; higher is better.
    case: str
    remark: str


def score_shelf(case: Search | Lookup | NoCards | Graded, cards: Sequence[ProductDossier]) -> Iterator[Score]:
    shown = ", ".join(f"{card.product_name} ({card.product_type})" for card in cards[:3]) or "no cards"
    if isinstance(case, Graded):
        ideal = _discounted(sorted(case.grades.values(), reverse=True)[:10])
        gained = _discounted(case.grades.get(card.prod_no, 0) for card in cards[:10])
        yield Score("NDCG@10", gained / ideal if ideal else 0, case.query, shown)
    elif isinstance(case, Lookup):
        is_first = any(
            card.prod_no in case.prod_nos or (case.name and case.name in card.product_name) for card in cards[:1]
        )
        yield Score("Named product first", is_first, case.query, shown)
    elif isinstance(case, NoCards) or not case.types:
        yield Score("No cards", not cards, case.query, shown)
    else:
        yield Score("Precision@3", sum(_is_right(case, card) for card in cards[:3]) / 3, case.query, shown)
        if case.age or case.company or case.not_company:
            broken = [card.product_name for card in cards if _breaks_age_or_company(case, card)]
            yield Score("Shelves that keep the stated age and company", not broken, case.query, ", ".join(broken))


def score_route(case: Query, event_types: Container[str]) -> Iterator[Score]:
    taken = "deep" if "subgraph:started" in event_types else "fast" if "tool:started" in event_types else "no search"
    if case.route:
        yield Score("Route", taken == case.route, case.query, taken)


def score_pair(case: Pair, was_hit: bool) -> Score:
    measure = "Paraphrases that reuse a pool" if case.same else "Different needs kept apart"
    return Score(measure, was_hit == case.same, f"{case.a} | {case.b}", "hit" if was_hit else "miss")


def _is_right(case: Search, card: ProductDossier) -> bool:
    on_sale = card.on_sale or not card.HasField("on_sale")
    admitted = not case.condition or case.condition in card.accepts_conditions
    return on_sale and admitted and card.product_type in case.types and not _breaks_age_or_company(case, card)


def _breaks_age_or_company(case: Search, card: ProductDossier) -> bool:
    youngest, oldest = case.age or (0, math.inf)
    return (
        card.min_age > oldest
        or (card.HasField("max_age") and card.max_age < youngest)
        or (case.company is not None and case.company not in card.company_name)
        or (case.not_company is not None and case.not_company in card.company_name)
    )


def _discounted(gains: Iterable[float]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, start=1))
