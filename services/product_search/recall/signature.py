"""A need's structured parts in one form, however they were worded and ordered."""

from collections.abc import Iterable
from copy import deepcopy

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import ASK_SEARCH, NAME_MATCH_GENERIC, Anchor, Limit, Need, Term, Want
from huojia.v1.shelf_pb2 import CandidatePool
from product_search.conditions import ADULT, has_age
from product_search.lanes import types_of


def signature(need: Need, pack: Pack) -> bytes:
    """Everything that can shape a pool but the leftover words, and nothing that belongs to one user's session."""
    return Need(
        ask=need.ask,
        # A name that only describes leads the shelf without being part of the pool.
        anchors=[_plain_anchor(anchor) for anchor in need.anchors if anchor.match != NAME_MATCH_GENERIC],
        wants=sorted((_plain_want(need, want, pack) for want in need.wants), key=lambda want: want.SerializeToString()),
        limits=sorted(need.limits, key=Limit.SerializeToString),
        terms=_sorted(need.terms),
        unwanted_words=sorted(need.unwanted_words),
        nuances=need.nuances,
        uncheckable=sorted(need.uncheckable),
        order=need.order,
    ).SerializeToString(deterministic=True)


def renumbered(pool: CandidatePool, need: Need, pack: Pack, *, for_cache: bool) -> CandidatePool:
    """A cached pool numbers its people as the signature orders them, and a search as the message does."""
    if len(need.wants) < 2:
        return pool
    order = sorted(range(len(need.wants)), key=lambda at: _plain_want(need, need.wants[at], pack).SerializeToString())
    result = deepcopy(pool)
    for lane in result.lanes:
        lane.want_index = order.index(lane.want_index) if for_cache else order[lane.want_index]
    return result


def _plain_anchor(anchor: Anchor) -> Anchor:
    return Anchor(name="" if anchor.prod_nos else anchor.name, stem=anchor.stem, prod_nos=sorted(anchor.prod_nos))


def _plain_want(need: Need, want: Want, pack: Pack) -> Want:
    person = deepcopy(want.person)
    del person.terms[:]
    # At a stated age, a son is a boy.
    if has_age(person) and (pack.concept(person.role).generic or 0 < person.max_age < ADULT):
        person.role = ""
    # A generic activity only implies types, and those are spelled out.
    terms = (term for term in want.terms if not (term.kind == "activity" and pack.concept(term.value).generic))
    types = sorted(types_of(need, want, pack)) if need.ask == ASK_SEARCH else []
    return Want(
        person=person,
        types=types,
        terms=_sorted([*terms, *want.person.terms]),
        limits=sorted(want.limits, key=Limit.SerializeToString),
    )


def _sorted(terms: Iterable[Term]) -> list[Term]:
    return sorted(terms, key=lambda term: (term.kind, term.value, term.negated))
