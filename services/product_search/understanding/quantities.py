"""Decides what each number is: an age, a limit on some measure, a position on the shelf, or just words."""

from dataclasses import dataclass, field

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Limit, Person
from product_search.index.lexicon import Token
from product_search.understanding.ages import age_in
from product_search.understanding.limits import limit_in, take_measure
from product_search.understanding.number_phrases import BOUNDS, QUIET, Phrase, phrase_at
from product_search.understanding.numerals import value_of
from product_search.understanding.sentence import Sentence


@dataclass
class Quantities:
    """Ages are keyed by where their token starts, and limits by its index. Positions count from 1, or back from -1."""

    ages: dict[int, Person] = field(default_factory=dict)
    limits: dict[int, Limit] = field(default_factory=dict)
    sizes: list[str] = field(default_factory=list)  # Bounds on what the pack cannot measure, as they were written.
    positions: list[int] = field(default_factory=list)


def read_quantities(sentence: Sentence, pack: Pack) -> Quantities:
    """Relabels each number's token, as `years`, `limit` or `position` where it can. What it took is `used`."""
    found = Quantities()
    for index, token in enumerate(sentence.tokens):
        if token.kind in ("number", "position") and (positions := _positions(sentence, index)):
            token.kind = "position"
            found.positions += positions
            if (mark := sentence.beside(index, -1)).kind in ("nth", "first_n"):
                mark.kind = "used"  # So that a "not" before the mark reaches the position.
        elif token.kind == "number":
            phrase = phrase_at(sentence, index, pack)
            _read(phrase, token, found, pack)
            for part in phrase.tokens:
                if part is not token:
                    part.kind = "used"
    return found


def _read(phrase: Phrase, token: Token, found: Quantities, pack: Pack) -> None:
    if phrase.unit.of == "time" and phrase.unit.per_year > 1 and phrase.before(("used",)).kind == "years":
        token.kind = "used"  # The months of "a year and three months old".
    elif period := _period(phrase, pack):
        token.kind, token.value = "unit", period
    elif not (measure := take_measure(phrase, pack)) and (age := age_in(phrase, pack)):
        token.kind = "years"
        found.ages[token.start] = age
    elif limit := limit_in(phrase, measure, pack):
        token.kind = "limit"
        found.limits[phrase.sentence.index(token)] = limit
    elif (
        phrase.bound and pack.matching.keywords and (phrase.unit_key or phrase.sentence.hints("size", [phrase.after()]))
    ):
        phrase.last += not phrase.unit_key
        token.kind = "used"
        found.sizes.append(phrase.sentence.text[phrase.tokens[0].start : phrase.tokens[-1].end])
    else:
        _leave_as_word(phrase, token, pack)


def _positions(sentence: Sentence, index: int) -> list[int]:
    token, before, after = sentence.tokens[index], sentence.beside(index, -1), sentence.beside(index, 1)
    if token.kind == "position":
        return list(map(int, token.value.split()))
    low, high = map(int, value_of(token.value))
    if high <= 9 and token.value.isdigit() and _is_a_bare_comparison(sentence):
        return [low]
    if after.kind not in ("item", "and", "", "filler", "of", "aspect"):
        return []
    # "The first and third" needs to say "the" only once.
    is_listed = before.kind == "and" and sentence.beside(index - 1, -1, ("item",)).kind == "position"
    if high <= 99 and (before.kind == "nth" or (is_listed and after.kind == "item")):
        return list(range(low, high + 1))
    return list(range(1, high + 1)) if before.kind == "first_n" and high <= 20 else []


def _is_a_bare_comparison(sentence: Sentence) -> bool:
    """ "Compare 1 and 3" """
    is_bare = all(token.kind in ("number", "position", "and", "than", "filler") for token in sentence.tokens)
    return is_bare and len(sentence.of_kind("number", "position")) > 1 and sentence.hints("comparing", sentence.tokens)


def _period(phrase: Phrase, pack: Pack) -> str:
    """In "one month, 500", the month is what the amount is paid for."""
    is_one = phrase.unit.of == "time" and phrase.high == 1 and not phrase.sentence.has("place")  # Not a trip's length.
    if not is_one or phrase.after((*QUIET, *BOUNDS, "measure")).kind != "number":
        return ""
    return next((key for key in pack.units_of("period") if pack.units[key].per_year == phrase.unit.per_year), "")


def _leave_as_word(phrase: Phrase, token: Token, pack: Pack) -> None:
    """It still tells one need from another, in one spelling. A count such as "one policy" is no more than a filler."""
    after = phrase.after()
    is_few = phrase.high < 10 and (after.kind == "item" or not (phrase.unit_key or token.value.isdigit()))
    if is_few or phrase.unit.of == "count":
        token.kind = "filler"
    elif pack.matching.keywords:
        if after.kind == "word" and after.start == token.end and after.value.isascii():
            phrase.last += 1  # 16gb
        token.kind, token.end = "word", phrase.tokens[-1].end
        token.value = phrase.sentence.said(token)
    else:
        bound = {"max": "≤", "min": "≥"}.get(phrase.bound, "")
        until = pack.cues["until"][0] if phrase.before().kind == "until" else ""
        token.kind, token.value = "aside", f"{until}{bound}{phrase.low:g}{phrase.unit_key}"
