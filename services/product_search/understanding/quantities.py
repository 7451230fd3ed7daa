"""Decides what each number is: an age, a limit on some measure, a position on the shelf, or just words."""

from dataclasses import dataclass, field
from datetime import date

from huojia.domain.pack import Pack, Unit
from huojia.v1.need_pb2 import Limit, Person
from product_search.index.lexicon import Token
from product_search.understanding.numerals import value_of
from product_search.understanding.people import ADULT
from product_search.understanding.sentence import NOTHING, Sentence

PRICE = "price"
_OLDEST = 110
_PEOPLE = ("role", "insured", "self", "he", "she", "they")
_QUIET = ("filler", "about", "of", "used")
_BOUNDS = {"at_most": "max", "below": "max", "at_least": "min", "at_most_after": "max", "at_least_after": "min"}
_NO_UNIT = Unit(of="other")


@dataclass
class Quantities:
    """Ages are keyed by where their token starts. Positions count from 1, or back from -1."""

    ages: dict[int, Person] = field(default_factory=dict)
    limits: list[Limit] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)


@dataclass
class _Phrase:
    """A number with the words that belong to it."""

    first: int
    last: int
    low: float
    high: float
    unit_key: str = ""
    unit: Unit = _NO_UNIT
    bound: str = ""
    strict: bool = False


def read_quantities(sentence: Sentence, pack: Pack) -> Quantities:
    """Relabels each number's token as `years`, `limit`, `position`, `aside` or `word`; what it took is `used`."""
    found = Quantities()
    for index, token in enumerate(sentence.tokens):
        if token.kind == "position":
            found.positions += map(int, token.value.split())
        if token.kind != "number":
            continue
        if positions := _positions(sentence, index):
            token.kind = "position"
            found.positions += positions
            continue
        phrase = _phrase_at(sentence, index, pack)
        measure = _measure_of(sentence, phrase, pack)
        if not measure and (age := _age(sentence, phrase, pack)):
            token.kind = "years"
            found.ages[token.start] = age
        elif limit := _limit(sentence, phrase, measure, pack):
            token.kind = "limit"
            found.limits.append(limit)
        else:
            _leave_as_word(sentence, token, phrase, pack)
        for part in sentence.tokens[phrase.first : phrase.last + 1]:
            if part is not token:
                part.kind = "used"
    return found


def _positions(sentence: Sentence, index: int) -> list[int]:
    before, after = sentence.beside(index, -1), sentence.beside(index, 1)
    low, high = map(int, value_of(sentence.tokens[index].value) or (0, 0))
    names_item = after.kind in ("item", "and", "", "filler", "of", "aspect")
    # "The first and third" needs to say "the" only once.
    listed = (
        before.kind == "and" and after.kind == "item" and sentence.beside(index - 1, -1, ("item",)).kind == "position"
    )
    if (before.kind == "nth" or listed) and names_item and high <= 99:
        return list(range(low, high + 1))
    if before.kind == "first_n" and names_item and high <= 20:
        return list(range(1, high + 1))
    return []


def _phrase_at(sentence: Sentence, index: int, pack: Pack) -> _Phrase:
    tokens = sentence.tokens
    phrase = _Phrase(index, index, *(value_of(tokens[index].value) or (0, 0)))
    has_sign = sentence.beside(index, -1).kind == "unit"  # "$300 to $600"
    joiners = ("to", "go", "and") if sentence.beside(index, -1, ("unit",)).kind == "about" else ("to", "go")
    while (token := sentence.beside(phrase.last, 1)) is not NOTHING:
        following = sentence.beside(phrase.last + 1, 1, ("unit",) if has_sign else ())
        if token.kind == "unit" and not phrase.unit_key and pack.units[token.value].of != "period":
            phrase.unit_key, phrase.unit = token.value, pack.units[token.value]
        elif token.kind in joiners and following.kind == "number":
            high = (value_of(following.value) or (0, 0))[1]
            if high <= phrase.high:
                break
            if high >= 1000 and phrase.low < 10 and not following.value.isdigit():  # "2 to 3 thousand"
                phrase.low *= 10 ** (len(str(int(high))) - 1)
            phrase.high = high
            phrase.last = sentence.index(following) - 1
        elif token.kind == "plus":
            whole = str(int(phrase.high))
            phrase.high += 10 ** (len(whole) - len(whole.rstrip("0"))) - 1 if phrase.high else 0
        elif token.kind in ("at_most_after", "at_least_after"):
            phrase.bound = _BOUNDS[token.kind]
        elif token.kind != "about":
            break
        phrase.last += 1
    while (token := sentence.beside(phrase.first, -1)).kind in ("unit", "about", "at_most", "below", "at_least"):
        if token.kind == "unit":
            if phrase.unit_key or pack.units[token.value].of != "money":
                break
            phrase.unit_key, phrase.unit = token.value, pack.units[token.value]
        elif token.kind != "about":
            phrase.bound, phrase.strict = _BOUNDS[token.kind], token.kind == "below"
        phrase.first -= 1
    return phrase


def _measure_of(sentence: Sentence, phrase: _Phrase, pack: Pack) -> str:
    """The measure named just after the number, or else earlier in its clause. Each mention serves one number."""
    if phrase.unit.of in ("age", "birth_year", "count") or (phrase.unit_key and phrase.unit.of == "other"):
        return ""
    earlier = (token for token in sentence.around(phrase.first, -1) if token.kind in ("measure", "limit", *_PEOPLE))
    before = next(earlier, NOTHING)
    if before is NOTHING and phrase.first and sentence.tokens[phrase.first - 1].kind == "measure":
        before = sentence.tokens[phrase.first - 1]  # Across a space or a colon.
    for token in (before, sentence.beside(phrase.last, 1, ("of",))):
        if token.kind == "measure" and (phrase.unit.of == "time") == (pack.measures[token.value].unit == "time"):
            token.kind = "used"
            if not phrase.bound:  # "cover of at least, say, 500,000"
                bounds = (each for each in sentence.around(phrase.first, -1) if each.kind in _BOUNDS)
                phrase.bound = _BOUNDS.get(next(bounds, NOTHING).kind, "")
            return token.value
    return ""


def _age(sentence: Sentence, phrase: _Phrase, pack: Pack) -> Person | None:
    low, high = phrase.low, phrase.high
    if not pack.concepts.get("role") or sentence.beside(phrase.first, -1).kind == "until":
        return None
    if phrase.unit.of == "birth_year":
        year = date.today().year
        born = low if low > 1000 else low + (2000 if low <= year % 100 else 1900)
        low, high = max(0, year - born - 1), year - born
    elif phrase.unit.of == "time" and phrase.unit.per_year > 1 and _is_infants(sentence, phrase, pack):
        months = int(low * 12 / phrase.unit.per_year + 0.05)
        return Person(min_age=months // 12, max_age=months // 12, age_months=months)
    elif phrase.unit.of != "age" and (phrase.unit_key or not _reads_as_age(sentence, phrase, pack)):
        return None
    if not 0 <= low <= high <= _OLDEST:
        return None
    if phrase.bound == "max":
        return Person(max_age=max(0, int(high) - phrase.strict))
    return Person(min_age=int(low), max_age=None if phrase.bound == "min" else int(high))


def _is_infants(sentence: Sentence, phrase: _Phrase, pack: Pack) -> bool:
    """Months and days are an age only next to a child or to a word for age."""
    near = (sentence.beside(phrase.first, -1, _QUIET), sentence.beside(phrase.last, 1, _QUIET))
    children = [role for role in sentence.of_kind("role") if (pack.concept(role.value).ages or (1,))[0] == 0]
    is_trip = sentence.has("activity", "place")
    beside = any(token.kind == "age" or token in children for token in near)
    return phrase.high <= 36 * phrase.unit.per_year / 12 and (beside or (bool(children) and not is_trip))


def _reads_as_age(sentence: Sentence, phrase: _Phrase, pack: Pack) -> bool:
    """A number with no unit. In talk of people, a grown-up's number of years is an age unless it counts something."""
    before, after = sentence.beside(phrase.first, -1, _QUIET), sentence.beside(phrase.last, 1, _QUIET)
    following = sentence.beside(phrase.last, 1)
    counts = following.kind == "item" or (following.kind == "word" and sentence.is_content(following))
    if sentence.text.startswith("%", sentence.tokens[phrase.last].end) or (counts and phrase.low < ADULT):
        return False
    if before.kind == "age":
        return True
    if phrase.low < 10 and not sentence.tokens[phrase.first].value.isdigit():
        return False
    if before.kind in _PEOPLE or after.kind == "role":
        return not phrase.bound or phrase.low >= ADULT
    if before.kind == "aside" and sentence.beside(phrase.first, -1).kind == "used" and _is_length(before, pack):
        return False  # The 75 of "1 m 75".
    stands_alone = before is NOTHING and after is NOTHING
    is_code = sentence.tokens[phrase.first].start == before.end and before.kind == "word" and before.value.isascii()
    return not (phrase.bound or counts or is_code) and phrase.low < 100 and (phrase.low >= ADULT or stands_alone)


def _is_length(aside: Token, pack: Pack) -> bool:
    return any(unit.of == "other" and aside.value.endswith(key) for key, unit in pack.units.items())


def _limit(sentence: Sentence, phrase: _Phrase, measure: str, pack: Pack) -> Limit | None:
    periods = [
        token
        for step, edge in ((-1, phrase.first), (1, phrase.last))
        for token in sentence.around(edge, step)
        if token.kind == "unit" and pack.units[token.value].of == "period"
    ]
    if not measure:
        is_bare = not phrase.unit_key and (phrase.high >= 10 or bool(phrase.bound))
        stands_apart = all(
            token.kind in _QUIET for token in (*sentence.around(phrase.first, -1), *sentence.around(phrase.last, 1))
        )
        is_large = phrase.low >= (pack.matching.large_amount or float("inf"))
        is_spelled_out = "-" not in map(sentence.said, sentence.tokens[phrase.first : phrase.last + 1])  # Not a 24-70.
        is_open = pack.matching.keywords and sentence.beside(phrase.last, 1).kind != "word"
        is_shop_range = phrase.low < phrase.high and is_spelled_out and is_open
        hinted = phrase.bound or periods or is_large or is_shop_range or (stands_apart and not pack.matching.keywords)
        if not (phrase.unit.of == "money" or (is_bare and hinted)):
            return None
        measure = pack.matching.large_measure if is_large and not periods else PRICE
    if measure not in pack.measures:
        return None
    scale = phrase.unit.per_year if phrase.unit.of == "time" else 1
    limit = Limit(measure=measure, currency=phrase.unit.currency)
    # "A budget of two or three thousand" rules out nothing cheaper, but a shop's price range has two ends.
    is_range = phrase.low < phrase.high and not phrase.bound and not pack.matching.starting_prices
    bound = phrase.bound or pack.measures[measure].bound
    if bound == "min" or is_range:
        limit.min = phrase.low / scale
    if bound == "max" or is_range:
        limit.max = phrase.high / scale
    if periods:
        periods[0].kind = "used"
        limit.period = "" if periods[0].value == pack.matching.price_period else periods[0].value
    return limit


def _leave_as_word(sentence: Sentence, token: Token, phrase: _Phrase, pack: Pack) -> None:
    """It still tells one need from another, in one spelling. A count such as "one policy" does not."""
    is_count = phrase.unit.of == "count" or (not phrase.unit_key and phrase.high < 10 and not token.value.isdigit())
    following = sentence.beside(phrase.last, 1)
    if is_count or (following.kind == "item" and phrase.high < 10):
        token.kind = "filler"
    elif pack.matching.keywords:
        if following.kind == "word" and following.start == token.end and following.value.isascii():
            phrase.last += 1  # 16gb
        token.kind, token.end = "word", sentence.tokens[phrase.last].end
        token.value = sentence.said(token)
    else:
        bound = {"max": "≤", "min": "≥"}.get(phrase.bound, "")
        lead = sentence.beside(phrase.first, -1)
        until = pack.cues["until"][0] if lead.kind == "until" else ""
        token.kind, token.value = "aside", f"{until}{bound}{phrase.low:g}{phrase.unit_key}"
