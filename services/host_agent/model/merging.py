"""Adds a model's reading of a message to the rules' need. Nothing that the rules found is removed or loosened."""

from collections.abc import Iterable, MutableSequence
from copy import deepcopy
from typing import Any

from host_agent.model.figures import Figure
from huojia.abilities import ability_for
from huojia.domain.pack import Pack
from huojia.text import fold, squeeze
from huojia.v1.need_pb2 import Limit, Need, Person, Term, Want

_MOST_WORDS = 32
# Two of these mean "either", so a second would loosen the first.
_ALTERNATIVES = ("company", "model")


class Merger:
    def __init__(self, rules: Need, message: str, figures: Iterable[Figure], pack: Pack) -> None:
        self._rules = rules
        self._message = squeeze(fold(message))
        self._pack = pack
        taken = {bound for limit in _limits_in(rules) for bound in _bounds(limit).values()}
        taken.update(age for want in rules.wants for age in _ages(want.person).values())
        self._spare_figures = [figure for figure in figures if figure.value not in taken]

    def merged(self, proposed: Need, user_words: str) -> Need:
        """Types and words say where to look. All else is a condition, and has to point to what the user wrote."""
        rules = self._rules
        if ability_for(rules) and not (rules.words or rules.unwanted_words):
            return deepcopy(rules)  # The rules read it all, so anything more would be a guess.
        quoted = self._unread_words_in(user_words)
        need = self._with(proposed, is_pointed=bool(quoted))
        # One unread word can stand for one condition, and not for a list of them.
        is_founded = _conditions_in(need) - _conditions_in(rules) <= len(quoted)
        return need if is_founded else self._with(proposed, is_pointed=False)

    def _with(self, proposed: Need, *, is_pointed: bool) -> Need:
        need = deepcopy(self._rules)
        known = {*need.words, *need.unwanted_words}
        need.words.extend([word for word in proposed.words if word not in known][: _MOST_WORDS - len(need.words)])
        self._add_limits(need, proposed)
        if is_pointed:
            self._add_terms(need.terms, proposed.terms)
            need.order = need.order or proposed.order
            if len(need.wants) == 1 and need.wants[0].person == Person():
                need.wants.extend([deepcopy(need.wants[0]) for _ in proposed.wants[1:]])
        for want, reading in self._paired(need.wants, proposed.wants):
            self._add_types(want, reading)
            if is_pointed:
                self._add_terms(want.terms, reading.terms)
                self._add_person(want.person, reading.person)
        return need

    def _unread_words_in(self, user_words: str) -> list[str]:
        quote = squeeze(fold(user_words))
        unread = (squeeze(word) for word in (*self._rules.words, *self._rules.unwanted_words))
        return [word for word in unread if word and word in quote and quote in self._message]

    def _were_written(self, fields: dict[str, Any], unit: str) -> bool:
        """A figure that the rules have placed, or that has another unit, cannot be moved to a new field."""
        written = {figure.value for figure in self._spare_figures if figure.unit in (unit, "")}
        return written.issuperset(fields.values())

    def _paired(self, wants: Iterable[Want], readings: Iterable[Want]) -> list[tuple[Want, Want]]:
        """What is said of one person must not land on another."""
        wants, readings = list(wants), list(readings)
        if len(wants) == len(readings) and all(want.person == Person() for want in wants):
            return list(zip(wants, readings, strict=True))
        pairs = []
        for reading in readings:
            if reading.person.role:
                same = [want for want in wants if self._is_same_role(want.person.role, reading.person.role)]
                pairs += [(same[0], reading)] if len(same) == 1 else []
            else:
                shared = reading if len(wants) == 1 else Want(types=reading.types, terms=reading.terms)
                pairs += [(want, shared) for want in wants]
        # Where the model has the person wrong, it may still have the kind of product right.
        return pairs or [(want, Want(types=readings[0].types)) for want in wants if readings]

    def _is_same_role(self, one: str, other: str) -> bool:
        return not one or one in self._pack.lineage(other) or other in self._pack.lineage(one)

    def _add_limits(self, need: Need, proposed: Need) -> None:
        bounded = {limit.measure for limit in _limits_in(need)}
        need.limits.extend(
            limit
            for limit in proposed.limits
            if limit.measure not in bounded
            and not (limit.measure == "price" and limit.HasField("min"))  # It may be the user's budget, upside down.
            and self._were_written(_bounds(limit), "money")
        )
        placed = {f"{bound:g}" for limit in need.limits[len(self._rules.limits) :] for bound in _bounds(limit).values()}
        need.words[:] = [word for word in need.words if word not in placed]  # Or it would be reported as unchecked.

    def _add_types(self, want: Want, reading: Want) -> None:
        ruled_out = {term.value for term in self._rules.terms if term.kind == "type" and term.negated}
        if not want.types:
            want.types.extend(key for key in reading.types if ruled_out.isdisjoint(self._pack.lineage(key)))

    def _add_person(self, person: Person, reading: Person) -> None:
        self._add_terms(person.terms, reading.terms)
        if not _ages(person):
            person.role = person.role or reading.role
            if self._were_written(_ages(reading), "age"):
                person.MergeFrom(Person(**_ages(reading)))

    def _add_terms(self, terms: MutableSequence[Term], proposed: Iterable[Term]) -> None:
        rules = self._rules
        stated = [*rules.terms, *(term for want in rules.wants for term in (*want.terms, *want.person.terms))]
        settled = {*(term.value for term in stated), *(key for want in rules.wants for key in want.types)}
        chosen = {term.kind for term in stated if term.kind in _ALTERNATIVES and not term.negated}
        terms.extend(
            [term for term in proposed if term.value not in settled and term.kind not in chosen and term not in terms]
        )


def _limits_in(need: Need) -> list[Limit]:
    return [*need.limits, *(limit for want in need.wants for limit in want.limits)]


def _conditions_in(need: Need) -> int:
    """Those that only the user's words can vouch for. A family that one word names counts once."""
    terms = [*need.terms, *(term for want in need.wants for term in (*want.terms, *want.person.terms))]
    return len({term.value for term in terms}) + bool(need.order) + any(want.person.role for want in need.wants)


def _ages(person: Person) -> dict[str, Any]:
    return {field.name: value for field, value in person.ListFields() if field.name in ("min_age", "max_age")}


def _bounds(limit: Limit) -> dict[str, Any]:
    return {field.name: value for field, value in limit.ListFields() if field.name in ("min", "max")}
