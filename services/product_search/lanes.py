"""A need as lanes, one for each person and type. Lanes are recalled and ranked apart, then share the shelf."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import ASK_SEARCH, Need, Want
from product_search.conditions import INFINITY, Condition, Has, Within, age_of, conditions_of

MOST_LANES = 36
_ADULT_AGE = 35
_OF_A_TYPE = ("feature", "activity", "place")


@dataclass(frozen=True, slots=True)
class Lane:
    want_index: int
    product_type: str  # Empty for any.
    # Lanes that answer the same request share its places on the shelf: a person's, or one type that they asked for.
    request: tuple[int, str]
    conditions: tuple[Condition, ...]
    keywords: tuple[str, ...] = ()


def lanes_of(need: Need, pack: Pack) -> list[Lane]:
    if need.ask != ASK_SEARCH:
        return [lane_for(need, 0, "", pack)]
    each = (_lanes(need, index, types_of(need, want, pack), pack) for index, want in enumerate(need.wants))
    return list(islice(chain.from_iterable(each), MOST_LANES))


def lane_for(need: Need, want_index: int, product_type: str, pack: Pack, keywords: Sequence[str] = ()) -> Lane:
    return next(_lanes(need, want_index, [product_type], pack, tuple(keywords)))


def types_of(need: Need, want: Want, pack: Pack) -> list[str]:
    """The types stated; else those that its terms imply; else the usual ones for the person's age."""
    ruled_out = {term.value for term in need.terms if term.kind == "type" and term.negated}
    for source in (_stated_types, implied_types, _usual_types):
        keys = source(want, pack)
        types = [each for key in keys for each in pack.members(key) if ruled_out.isdisjoint(pack.lineage(each))]
        if types:
            # "Medical cover, the million-yuan kind" is one type.
            broader = {key for each in types for key in pack.lineage(each)[1:]}
            return [each for each in dict.fromkeys(types) if each not in broader]
    return [""]


def implied_types(want: Want, pack: Pack) -> list[str]:
    """A place implies travel only where no activity says more, and a trait only where nothing else does."""
    terms = [term for term in (*want.terms, *want.person.terms) if not term.negated]
    for kinds in (("activity", "feature", "concern"), ("place",), ("trait",)) if terms else ():
        options = [
            _types_for(term.value, pack) or _types_of_kind(term.kind, pack) for term in terms if term.kind in kinds
        ]
        if options := [each for each in options if each]:
            suit_all = [key for key in options[0] if all(key in each for each in options)]
            return suit_all or [key for each in options for key in each]
    return []


def is_broad(want: Want, pack: Pack) -> bool:
    return bool(pack.broad) and not want.types and not implied_types(want, pack)


def is_complex(need: Need, pack: Pack) -> bool:
    """Several people, several types, several activities, or no hint of a type at all."""
    want = need.wants[0]
    stated = {pack.lineage(key)[-1] for key in want.types}
    activities = [term for term in want.terms if term.kind == "activity" and not pack.concept(term.value).generic]
    return len(need.wants) > 1 or len(stated) > 1 or len(activities) > 1 or (is_broad(want, pack) and not need.anchors)


def _lanes(need: Need, index: int, types: list[str], pack: Pack, keywords: tuple[str, ...] = ()) -> Iterator[Lane]:
    want = need.wants[index]
    stated, asked_types = list(conditions_of(need, want, pack)), want.types[:]
    for product_type in types:
        conditions = [each for each in stated if _applies(each, product_type, need, want, pack)]
        if pack.matching.fits_most and not set(pack.matching.fits_most).isdisjoint(pack.lineage(product_type)):
            conditions = _for_any_device(conditions, need)
        if pack.concept(product_type).parents:
            conditions.append(Has("type", product_type, negated=False))
        asked = next((key for key in asked_types if product_type in pack.members(key)), "")
        yield Lane(index, product_type, (index, asked), tuple(conditions), keywords)


def _for_any_device(conditions: list[Condition], need: Need) -> list[Condition]:
    """A tripod that does not name somebody's camera, or its maker, may well fit it."""
    wanted = [term for term in need.terms if term.kind in ("model", "company") and not term.negated]
    device = [Has(term.kind, term.value, negated=False) for term in wanted if term.kind == "model" or term.of_model]
    return [replace(each, can_fail=False) if isinstance(each, Has) and each in device else each for each in conditions]


def _stated_types(want: Want, pack: Pack) -> list[str]:
    """A word for several types gives way to any of them that is stated or implied as well."""
    if not any(pack.concept(key).means for key in want.types):
        return want.types[:]
    singled_out = {key for each in (*want.types, *implied_types(want, pack)) for key in pack.lineage(each)}
    narrowed = ([each for each in pack.members(key) if each in singled_out] or [key] for key in want.types)
    return list(chain.from_iterable(narrowed))


def _usual_types(want: Want, pack: Pack) -> list[str]:
    age = age_of(want.person, pack)
    typical = _ADULT_AGE if age is None else age.low if age.high == INFINITY else (age.low + age.high) // 2
    return next((band.types for band in pack.broad if band.ages[0] <= typical <= band.ages[1]), [])


def _types_for(key: str, pack: Pack) -> list[str]:
    return next((pack.concept(each).types for each in pack.lineage(key) if pack.concept(each).types), [])


def _types_of_kind(kind: str, pack: Pack) -> list[str]:
    if kind == "place":
        return pack.concept(pack.matching.travel).types
    return pack.matching.concern_types if kind == "concern" else []


def _applies(condition: Condition, product_type: str, need: Need, want: Want, pack: Pack) -> bool:
    """Of "critical illness, and outpatient too", outpatient cover is asked of the medical lane alone."""
    if isinstance(condition, Within) and (own := condition.said.product_type):
        return not set(pack.members(own)).isdisjoint(pack.lineage(product_type))
    if not isinstance(condition, Has) or condition.kind not in _OF_A_TYPE or condition.negated or not product_type:
        return True
    suits = set(_types_for(condition.value, pack) or _types_of_kind(condition.kind, pack))
    has_a_lane = any(suits.intersection(pack.lineage(key)) for key in types_of(need, want, pack))
    return not has_a_lane or not suits.isdisjoint(pack.lineage(product_type))
