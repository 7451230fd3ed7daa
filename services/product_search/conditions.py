"""What a need requires of a product. A condition gives pass, fail or unknown, on a catalogue or a few dossiers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import and_, or_

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Limit, Need, Person, Term, Want
from product_search.index.table import Rows, Table

INFINITY = math.inf
ADULT = 18
# "Over 60" is read as the ten years next to 60. No product admits all of it, and one that ends at 60 hardly any.
_OPEN_RANGE_YEARS = 10
# Entry often starts at a few weeks, which does not count against "under 3".
_FIRST_YEAR = math.nextafter(1, 0)


@dataclass(frozen=True, slots=True)
class Verdicts:
    """The rows in neither set are unknown."""

    passed: Rows
    failed: Rows


@dataclass(frozen=True, slots=True)
class Age:
    """A stated age passes if all of it is admitted. A role's usual ages pass if any of them is."""

    low: float
    high: float
    stated: bool
    months: int | None = None  # An infant's age, where it is known more closely than in years.

    def check(self, table: Table, pack: Pack) -> Verdicts:
        outgrown = self.high + 1 if self.months is None else (self.months + 1) / 12
        too_young = table.between("min_age", outgrown, INFINITY)
        too_old = table.between("max_age", -INFINITY, math.nextafter(self.low, -INFINITY))
        starts_by, lasts_until = self._entry_ages_needed()
        passed = table.between("min_age", -INFINITY, starts_by) & table.between("max_age", lasts_until, INFINITY)
        return Verdicts(passed, too_old | too_young)

    def _entry_ages_needed(self) -> tuple[float, float]:
        """The highest minimum and the lowest maximum that a product may have and pass."""
        if self.months is not None:
            return self.months / 12, self.high
        if not self.stated:
            return self.high, self.low
        if self.high == INFINITY:
            return self.low, self.low + _OPEN_RANGE_YEARS
        if self.low == 0 < self.high:
            return max(_FIRST_YEAR, self.high - _OPEN_RANGE_YEARS), self.high
        return self.low, self.high


@dataclass(frozen=True, slots=True)
class Within:
    number: str
    low: float
    high: float
    currency: str
    said: Limit = field(hash=False)  # A message has no hash.

    def check(self, table: Table, pack: Pack) -> Verdicts:
        passed = table.between(self.number, self.low, self.high)
        # A product whose starting price is below the least asked for may well have a plan above it.
        lowest = self.high if self.number == "price" and pack.matching.starting_prices else -INFINITY
        failed = table.between(self.number, lowest, INFINITY) & ~passed
        comparable = self._in_its_currency(table, pack)
        return Verdicts(passed & comparable, failed & comparable)

    def _in_its_currency(self, table: Table, pack: Pack) -> Rows:
        """An amount that names no currency is in the pack's. If the pack has none, it is in whichever fits."""
        usual = pack.matching.price_currency
        currency = self.currency or usual
        if not currency:
            return table.everything
        unnamed = ~table.tagged("currency") if usual in ("", currency) else 0
        return table.tagged(f"currency:{currency}") | unnamed


@dataclass(frozen=True, slots=True)
class Has:
    """A company, a model number, a narrower type, or anything that a dossier may cover, admit or exclude."""

    kind: str
    value: str
    negated: bool
    can_fail: bool = True

    def check(self, table: Table, pack: Pack) -> Verdicts:
        found = self._present(table, pack)
        if not self.negated:
            return found if self.can_fail else Verdicts(found.passed, 0)
        # A dossier that is silent on a benefit does not offer it, whereas one with no company is still somebody's.
        absent = found.failed if self.kind == "company" else table.everything & ~found.passed
        return Verdicts(absent, found.passed)

    def _present(self, table: Table, pack: Pack) -> Verdicts:
        if self.kind in ("company", "model"):
            passed = table.tagged(f"{self.kind}:{self.value}")
            return Verdicts(passed, (table.tagged("company") if self.kind == "company" else table.everything) & ~passed)
        if self.kind == "type":
            return self._of_type(table, pack)
        passed = failed = 0
        for key in reversed(pack.lineage(self.value)):  # What is said of the narrowest concept stands.
            yes, no = table.tagged(f"yes:{key}"), table.tagged(f"no:{key}")
            passed, failed = (passed | yes) & ~no, (failed & ~yes) | no
        if self.kind == "place":
            failed |= table.tagged("placed") & ~passed & ~table.tagged(f"says:{self.value}")
        return Verdicts(passed, failed)

    def _of_type(self, table: Table, pack: Pack) -> Verdicts:
        is_narrower = bool(pack.concept(self.value).parents)
        passed = table.tagged(f"type:{self.value}") | (table.tagged(f"says:{self.value}") if is_narrower else 0)
        rivals = [key for keys in pack.matching.rivals if self.value in keys for key in keys]
        return Verdicts(
            passed, table.any_tagged(f"{tag}:{key}" for key in rivals for tag in ("type", "title")) & ~passed
        )


@dataclass(frozen=True, slots=True)
class Either:
    """One of several companies or models."""

    options: tuple[Has, ...]

    def check(self, table: Table, pack: Pack) -> Verdicts:
        each = [option.check(table, pack) for option in self.options]
        return Verdicts(reduce(or_, (one.passed for one in each)), reduce(and_, (one.failed for one in each)))


Condition = Age | Within | Has | Either


def conditions_of(need: Need, want: Want, pack: Pack) -> Iterator[Condition]:
    """The conditions on this want's products, the weightiest first."""
    wanted = [term for term in need.terms if not term.negated]
    for part in (("model", False), ("company", True), ("company", False)):
        options = tuple(_has(term) for term in wanted if (term.kind, term.of_model) == part)
        yield from options if len(options) < 2 else [Either(options)]
    yield from (_has(term) for term in need.terms if term.negated)
    if age := age_of(want.person, pack):
        yield age
    yield from (_has(term) for term in (*want.person.terms, *want.terms) if is_checked(term, pack))
    for limit in (*need.limits, *want.limits):
        if (measure := pack.measures.get(limit.measure)) and measure.field:
            yield Within(measure.field, *_bounds(limit, pack), limit.currency, limit)


def has_age(person: Person) -> bool:
    return person.HasField("min_age") or person.HasField("max_age")


def age_of(person: Person, pack: Pack) -> Age | None:
    if has_age(person):
        high = person.max_age if person.HasField("max_age") else INFINITY
        months = person.age_months if person.HasField("age_months") else None
        return Age(person.min_age, high, stated=True, months=months)
    usual = pack.concept(person.role).ages
    return Age(*usual, stated=False) if usual else None


def is_checked(term: Term, pack: Pack) -> bool:
    """Not having an illness rules nothing out, and dossiers are silent on most traits."""
    if term.negated or term.kind == "concern" or pack.concept(term.value).generic:
        return False
    return term.kind != "trait" or any(pack.concept(key).niche for key in pack.lineage(term.value))


def _has(term: Term) -> Has:
    return Has(term.kind, term.value, term.negated)


def _bounds(limit: Limit, pack: Pack) -> tuple[float, float]:
    own, said = (pack.units.get(period) for period in (pack.matching.price_period, limit.period))
    scale = said.per_year / own.per_year if own and said else 1
    return limit.min * scale, limit.max * scale if limit.HasField("max") else INFINITY
