"""What ranks products that meet the same conditions. Each preference is a set of rows, and the weightiest is first."""

from collections.abc import Iterable

from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Need, Term, Want
from product_search.conditions import ADULT, INFINITY, age_of
from product_search.index.snapshot import Snapshot
from product_search.index.table import Rows
from product_search.lanes import Lane


def preferences_of(need: Need, lane: Lane, snapshot: Snapshot, matched: Rows) -> list[Rows]:
    """`matched` are the rows that the text search found."""
    if need.ask != need_pb2.ASK_SEARCH:
        return []
    if snapshot.pack.matching.keywords:
        return _keyword_preferences(need, lane, snapshot, matched)
    return _personal_preferences(need, lane, snapshot, matched)


def wanted(terms: Iterable[Term], kind: str) -> list[str]:
    return [term.value for term in terms if term.kind == kind and not term.negated]


def _personal_preferences(need: Need, lane: Lane, snapshot: Snapshot, matched: Rows) -> list[Rows]:
    table, pack = snapshot.table, snapshot.pack
    want = need.wants[lane.want_index]
    asked = [term.value for term in (*want.terms, *want.person.terms) if not term.negated]
    related = {key for each in (*asked, lane.product_type, want.person.role) for key in pack.lineage(each)}
    ordinary = ~table.titled(snapshot.niches - related)
    for_them, for_others = _audiences(want, snapshot)
    if need.order:
        return [~for_others, ordinary]
    mentions = [table.tagged(f"says:{key}") for key in asked]
    return [~for_others, *mentions, matched, ordinary, for_them]


def _audiences(want: Want, snapshot: Snapshot) -> tuple[Rows, Rows]:
    """The products whose names say that they are for people like this one, and for people unlike them."""
    pack, table = snapshot.pack, snapshot.table
    age = age_of(want.person, pack)
    low, high = (age.low, age.high) if age else (ADULT + 10, ADULT + 20)
    typical = low if high == INFINITY else (low + high) / 2
    like = unlike = 0
    sexes = ("", want.person.sex)
    for role, concept, rows in snapshot.audiences:
        ages = concept.ages
        if (ages and not ages[0] <= typical <= ages[1]) or concept.sex not in sexes:
            unlike |= rows
        elif age and ages and (not concept.niche or role == want.person.role):
            like |= rows
    if not age:  # With no age given, what only children or only the old can buy is a poor first answer.
        unlike |= table.between("max_age", 0, ADULT) | table.between("min_age", high, INFINITY)
    elif not age.stated:
        unlike |= table.between("max_age", 0, typical - 1) | table.between("min_age", typical + 1, INFINITY)
    return like, unlike & ~like


def _keyword_preferences(need: Need, lane: Lane, snapshot: Snapshot, matched: Rows) -> list[Rows]:
    """A brand's own products come before those made to fit them, and a line's main product before its accessories."""
    table, pack = snapshot.table, snapshot.pack
    brands = wanted(need.terms, "company")
    if lane.product_type:
        the_thing_itself = ~table.tagged("doubtful")
    else:
        the_thing_itself = table.any_tagged(f"type:{key}" for brand in brands for key in pack.concept(brand).types)
    if need.order:
        is_accessory = any(pack.concept(key).niche for key in pack.lineage(lane.product_type))
        return [] if is_accessory else [the_thing_itself]  # The cheapest "laptop" would be a laptop lock.
    features = wanted(need.wants[lane.want_index].terms, "feature")
    return [
        *(table.tagged(f"company:{key}") for key in brands),
        *([matched] if need.words else []),
        table.tagged(f"type:{lane.product_type}"),
        *(table.tagged(f"title:{key}") for key in features),
        table.any_tagged(f"maker:{key}" for brand in brands for key in pack.lineage(brand)),
        *([] if need.words else [the_thing_itself, matched]),
    ]
