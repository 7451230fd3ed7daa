"""Runs one lane over the snapshot: keeps what fails no condition, and takes the best of it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Need
from huojia.v1.shelf_pb2 import CandidateLane
from product_search.index.snapshot import Snapshot
from product_search.index.table import Rows, Table, tiers
from product_search.index.text_index import Hit, TextQuery
from product_search.lanes import Lane
from product_search.recall.preferences import preferences_of, wanted

POOL_SIZE = 50
_LEAST_DEPTH = 6
_HITS_PER_CANDIDATE = 2
_LONGEST_CODE = 2


def depth_for(lanes: Sequence[Lane]) -> int:
    return max(_LEAST_DEPTH, POOL_SIZE // max(1, len(lanes)))


def hits_for(depth: int) -> int:
    return depth * _HITS_PER_CANDIDATE


def text_query(need: Need, lane: Lane, pack: Pack) -> TextQuery:
    want = need.wants[lane.want_index]
    terms = [term.value for term in (*need.terms, *want.terms) if not term.negated]
    described = [*(anchor.name for anchor in need.anchors), *terms, *need.words, lane.product_type]
    is_search = need.ask == need_pb2.ASK_SEARCH
    kinds = ("model", "company") if pack.matching.keywords else ("model",)
    named = ([f"{kind}:{key}" for key in wanted(need.terms, kind)] for kind in kinds)
    return TextQuery(
        words=[*need.words, *lane.keywords] if is_search else [],
        text=" ".join(filter(None, described)),
        tags=[*([_type_tags(lane, pack)] if lane.product_type else []), *filter(None, named)],
        labels=list(filter(None, [*terms, lane.product_type])) if is_search else [],
    )


def of_type(lane: Lane, table: Table, pack: Pack) -> Rows:
    return table.any_tagged(_type_tags(lane, pack)) if lane.product_type else table.everything


def scan(need: Need, lane: Lane, snapshot: Snapshot, hits: Sequence[Hit], source: str, depth: int) -> CandidateLane:
    """`hits` are the lane's text matches from `source`, best first, and at most `hits_for(depth)`."""
    table, pack = snapshot.table, snapshot.pack
    scores = dict(hits)
    hits_were_cut = len(hits) >= hits_for(depth)
    matched = _matched(need, snapshot, hits, hits_were_cut)
    verdicts = [condition.check(table, pack) for condition in lane.conditions]
    words_decide = need.ask != need_pb2.ASK_SEARCH or _needs_its_words(need, lane, pack)
    rows = _eligible(need, lane, snapshot) & (matched if words_decide else table.everything)
    for verdict in verdicts:
        rows &= ~verdict.failed
    if need.order and (need.words or lane.keywords) and matched & rows:
        rows &= matched

    preferences = preferences_of(need, lane, snapshot, matched)
    best: list[int] = []
    for level in tiers(rows, [verdict.passed for verdict in verdicts]):
        ranked = (row for tier in tiers(level, preferences) for row in _ordered(tier, need, snapshot, scores, matched))
        taken = list(islice(ranked, depth + 1 - len(best)))
        best += taken if need.order else _families_first(taken, snapshot)
        if len(best) > depth:
            break
    found = CandidateLane(want_index=lane.want_index, product_type=lane.product_type, keywords=lane.keywords)
    found.cut = len(best) > depth or (words_decide and hits_were_cut)
    for row in best[:depth]:
        if row in scores:
            found.candidates.add(prod_no=snapshot.prod_nos[row], recall_score=scores[row], recall_sources=[source])
        else:
            found.candidates.add(prod_no=snapshot.prod_nos[row])
    return found


def _type_tags(lane: Lane, pack: Pack) -> list[str]:
    """Few catalogues record the narrower types, so those are looked for among the broader."""
    return [f"type:{key}" for key in pack.lineage(lane.product_type)]


def _needs_its_words(need: Need, lane: Lane, pack: Pack) -> bool:
    """With no type, the words are all that says what is wanted. With a brand, a code among them names one product."""
    if not lane.product_type:
        return bool(need.words or lane.keywords)
    has_code = any(word.isascii() and (word.isdigit() or len(word) <= _LONGEST_CODE) for word in need.words)
    return pack.matching.keywords and has_code and bool(wanted(need.terms, "company"))


def _eligible(need: Need, lane: Lane, snapshot: Snapshot) -> Rows:
    table, pack = snapshot.table, snapshot.pack
    rows = of_type(lane, table, pack)
    if need.unwanted_words:
        rows &= ~table.rows_of(snapshot.text.rows_with(need.unwanted_words))
    if pack.matching.keywords and pack.concept(lane.product_type).parents:
        rows &= ~_of_rival_types(lane.product_type, snapshot)
    if pack.matching.keywords and not lane.product_type and not need.words:
        for key in wanted(need.wants[lane.want_index].terms, "feature"):  # "Bluetooth" does not ask for everything.
            rows &= table.tagged(f"says:{key}")
    return rows


def _of_rival_types(wanted: str, snapshot: Snapshot) -> Rows:
    """A cartridge may turn out to be ink, but toner will not."""
    table, pack = snapshot.table, snapshot.pack
    related = pack.lineage(wanted)
    rivals = (key for key in snapshot.types if pack.concept(key).parents and key not in related)
    return table.any_tagged(f"type:{key}" for key in rivals) & ~table.any_tagged([f"type:{wanted}", f"says:{wanted}"])


def _matched(need: Need, snapshot: Snapshot, hits: Sequence[Hit], is_cut: bool) -> Rows:
    """The best hits may not be the cheapest, so where price counts, every product with all the words is a match."""
    matched = snapshot.table.rows_of(row for row, _ in hits) if hits else 0
    if not (snapshot.pack.matching.keywords and need.words and (need.order or (need.limits and is_cut))):
        return matched
    return snapshot.table.rows_of(snapshot.text.rows_with(need.words, len(need.words))) or matched


def _ordered(tier: Rows, need: Need, snapshot: Snapshot, scores: dict[int, float], matched: Rows) -> Iterator[int]:
    if need.order:
        return snapshot.table.by_price(tier, descending=need.order == need_pb2.ORDER_DEAREST)
    rows = snapshot.table.in_order(tier)
    return iter(sorted(rows, key=lambda row: -scores.get(row, 0))) if tier & matched else rows


def _families_first(rows: list[int], snapshot: Snapshot) -> list[int]:
    """One plan of each product, then the other plans."""
    firsts: dict[int, int] = {}
    others = [row for row in rows if firsts.setdefault(snapshot.families[row], row) != row]
    return [*firsts.values(), *others]
