"""Reads a number as somebody's age."""

from datetime import date
from itertools import islice

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Person
from product_search.conditions import ADULT
from product_search.understanding.number_phrases import QUIET, Phrase
from product_search.understanding.roles import PEOPLE, aged_months
from product_search.understanding.sentence import NOTHING

_OLDEST = 110
_INFANT_YEARS = 3


def age_in(phrase: Phrase, pack: Pack) -> Person | None:
    low, high, unit = phrase.low, phrase.high, phrase.unit
    if not pack.concepts.get("role") or phrase.before().kind == "until":
        return None
    if unit.of == "time" and unit.per_year > 1 and _is_an_infants(phrase, pack):
        return aged_months(int(low * 12 / unit.per_year + 0.05))
    if unit.of == "birth_year" or _is_year_of_birth(phrase):
        year = date.today().year
        born = low if low > 1000 else low + (2000 if low <= year % 100 else 1900)
        low, high = max(0, year - born - 1), year - born
    elif unit.of != "age" and (phrase.unit_key or not _is_bare_age(phrase, pack)):
        return None
    if not 0 <= low <= high <= _OLDEST:
        return None
    if phrase.bound == "max":
        return Person(max_age=max(0, int(high) - phrase.strict))
    return Person(min_age=int(low), max_age=None if phrase.bound == "min" else int(high))


def _is_an_infants(phrase: Phrase, pack: Pack) -> bool:
    """Months and days are an age only in talk of a child, or next to a word for age."""
    sentence, before = phrase.sentence, phrase.before(QUIET)
    if phrase.high > _INFANT_YEARS * phrase.unit.per_year or before.kind in ("trait", "condition"):
        return False  # "Pregnant three months"
    if before.kind == "aside" and sentence.has("years"):
        return False  # The day in a date of birth.
    children = [role for role in sentence.of_kind("role") if (pack.concept(role.value).ages or (1,))[0] == 0]
    is_beside = any(token.kind == "age" or token in children for token in (before, phrase.after(QUIET)))
    has_years = any(pack.units[token.value].of == "age" for token in sentence.of_kind("unit")) or sentence.has("years")
    return is_beside or (bool(children) and not has_years and not sentence.has("activity", "place"))


def _is_year_of_birth(phrase: Phrase) -> bool:
    """As in "I am of '85", and a date that goes on to a month before it says "born"."""
    is_year = phrase.unit.of == "time" and phrase.unit.per_year == 1 and phrase.low >= 50
    if is_year and phrase.after().kind == "number":
        return phrase.sentence.hints("born", islice(phrase.sentence.around(phrase.last, 1), 5))
    return is_year and phrase.before(QUIET).kind in PEOPLE and phrase.after(("of", "filler")) is NOTHING


def _is_bare_age(phrase: Phrase, pack: Pack) -> bool:
    """A number with no unit. In talk of people, a grown-up's number of years is an age unless it counts something."""
    before, after = phrase.before(QUIET), phrase.after(QUIET)
    counts = phrase.after().kind == "item" or phrase.sentence.is_loose_word(phrase.after())
    if _is_part_of_a_figure(phrase, pack) or (counts and phrase.low < ADULT):
        return False
    if before.kind == "age":
        return True
    if phrase.low < 10 and not phrase.tokens[0].value.isdigit():
        return False
    if before.kind in PEOPLE or after.kind == "role":
        return not phrase.bound or phrase.low >= ADULT
    stands_alone = before is NOTHING and after is NOTHING
    return not (phrase.bound or counts) and phrase.low < 100 and (phrase.low >= ADULT or stands_alone)


def _is_part_of_a_figure(phrase: Phrase, pack: Pack) -> bool:
    """As in 80%, 150/95, X30 and the 75 of "1 m 75"."""
    text, start, before = phrase.sentence.text, phrase.tokens[0].start, phrase.before(QUIET)
    is_ratio = text[:start].endswith("/") and text[start - 2 : start - 1].isdigit()
    is_code = before.end == start and before.kind == "word" and before.value.isascii()
    lengths = tuple(pack.units_of("other"))
    ends_length = before.kind == "aside" and phrase.before().kind == "used" and before.value.endswith(lengths)
    return is_ratio or is_code or ends_length or text.startswith("%", phrase.tokens[-1].end)
