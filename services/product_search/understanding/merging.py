"""Lays what is said now over what was said before."""

from collections.abc import MutableSequence, Sequence
from copy import deepcopy
from typing import TypeVar

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Person, Term
from product_search.conditions import has_age
from product_search.understanding.roles import refine, set_age

Item = TypeVar("Item")


def merge_person(person: Person, said: Person, adds: bool, pack: Pack) -> None:
    refine(person, said.role, pack)
    if has_age(said):
        set_age(person, said)
    merge_terms(person.terms, said.terms, adds, pack)


def merge_terms(terms: MutableSequence[Term], said: Sequence[Term], adds: bool, pack: Pack) -> None:
    """A term overrules what was said of it before and, unless it is only added, stands in for its rivals."""
    values = {term.value for term in said}
    replaced = set() if adds else {_rivalry(term, pack) for term in said if not term.negated}
    kept = [term for term in terms if term.negated or _rivalry(term, pack) not in replaced]
    replace(terms, [*(term for term in kept if term.value not in values), *said])


def _rivalry(term: Term, pack: Pack) -> str:
    """People have one occupation and go to one place, but may have several illnesses."""
    if term.kind == "trait":
        return pack.lineage(term.value)[-1]
    if term.kind == "feature" and pack.concept(term.value).niche:  # Dental cover is a product of its own.
        return term.kind
    return term.kind if term.kind in ("company", "model", "place", "activity") else term.value


def replace(field: MutableSequence[Item], items: Sequence[Item]) -> None:
    copies = deepcopy(list(items))
    del field[:]
    field.extend(copies)
