"""Turns talk of a product into a search for others like it."""

from collections.abc import Sequence

from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Anchor, Conversation, Need
from product_search.index.snapshot import Snapshot
from product_search.understanding.budgets import cheaper_than
from product_search.understanding.limits import PRICE
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals

_MOST_PLANS = 50


def wants_alternatives(need: Need, sentence: Sentence, signals: Signals) -> bool:
    """ "Anything but X" and "cheaper than the first one" name a product in order to leave it out."""
    ruled_out = any(name.negated for name in sentence.of_kind("name", "position", "this"))
    asks_about_it = any(field != PRICE for field in need.asked_fields)
    is_yardstick = sentence.has("than") and len(need.anchors) == 1 and not signals["compare"] and not asks_about_it
    return bool(need.anchors) and (ruled_out or is_yardstick)


def search_instead(need: Need, before: Need, sentence: Sentence, snapshot: Snapshot) -> None:
    rows = _rows(need.anchors, snapshot)
    if sentence.has("name") or before.ask != pb.ASK_SEARCH:
        stems = (anchor.stem for anchor in need.anchors if anchor.stem)
        rows += [row for stem in stems for row in snapshot.text.names_containing(stem, _MOST_PLANS)]
        take_type_from(need.anchors, need, snapshot)
    if need.order == pb.ORDER_CHEAPEST and sentence.has("than"):
        cheaper_than(need, [snapshot.table.price(row) for row in rows[:1]])
    need.ask = pb.ASK_SEARCH
    need.seen_prod_nos.extend(dict.fromkeys(snapshot.prod_nos[row] for row in rows))
    need.ClearField("anchors")


def looks_further(need: Need, conversation: Conversation, sentence: Sentence, signals: Signals) -> bool:
    """After a named product: "what can he buy, then?", a budget, a company, or more once its plans were all shown."""
    plans = {prod_no for anchor in conversation.need.anchors for prod_no in anchor.prod_nos}
    has_run_out = conversation.need.ask != pb.ASK_LOOKUP or plans.issubset(conversation.seen_prod_nos)
    chooses = signals["choose"] > 0 and sentence.hints("which", sentence.tokens)
    sifts = bool(need.limits or need.terms) and (signals["choose"] > 0 or not signals["doubt"])
    return chooses or sifts or (sentence.has("more") and has_run_out)


def take_type_from(anchors: Sequence[Anchor], need: Need, snapshot: Snapshot) -> None:
    """For the wants that state none."""
    for row in _rows(anchors, snapshot)[:1]:
        types = [key for key in snapshot.types if snapshot.table.tagged(f"type:{key}") >> row & 1]
        for want in need.wants:
            want.types[:] = want.types or types[:1]


def _rows(anchors: Sequence[Anchor], snapshot: Snapshot) -> list[int]:
    return [snapshot.rows[prod_no] for anchor in anchors for prod_no in anchor.prod_nos if prod_no in snapshot.rows]
