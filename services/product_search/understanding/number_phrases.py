"""Gathers the words that belong to a number: its unit, its bound and the other end of its range."""

from collections.abc import Sequence
from dataclasses import dataclass

from huojia.domain.pack import Pack, Unit
from product_search.index.lexicon import Token
from product_search.understanding.numerals import scale_of, value_of
from product_search.understanding.sentence import Sentence

QUIET = ("filler", "about", "of", "used")
BOUNDS = {"at_most": "max", "below": "max", "at_least": "min", "at_most_after": "max", "at_least_after": "min"}
_NO_UNIT = Unit(of="other")


@dataclass
class Phrase:
    """`first` and `last` are indexes of the sentence's tokens."""

    sentence: Sentence
    first: int
    last: int
    low: float
    high: float
    unit_key: str = ""
    unit: Unit = _NO_UNIT
    bound: str = ""
    strict: bool = False

    @property
    def tokens(self) -> list[Token]:
        return self.sentence.tokens[self.first : self.last + 1]

    def before(self, skip: Sequence[str] = ()) -> Token:
        return self.sentence.beside(self.first, -1, skip)

    def after(self, skip: Sequence[str] = ()) -> Token:
        return self.sentence.beside(self.last, 1, skip)

    def rest_of_clause(self) -> list[Token]:
        return [*self.sentence.around(self.first, -1), *self.sentence.around(self.last, 1)]


def phrase_at(sentence: Sentence, index: int, pack: Pack) -> Phrase:
    phrase = Phrase(sentence, index, index, *value_of(sentence.tokens[index].value))
    _extend_right(phrase, pack)
    _extend_left(phrase, pack)
    return phrase


def _extend_right(phrase: Phrase, pack: Pack) -> None:
    signs = ("unit",) if phrase.before().kind == "unit" else ()  # "$300 to $600"
    joiners = ("to", "go", "and") if phrase.before(("unit",)).kind == "about" else ("to", "go")  # "between 3 and 6"
    while (token := phrase.after()).kind:
        if token.kind == "unit" and _takes_unit(phrase, pack.units[token.value]):
            phrase.unit_key, phrase.unit = token.value, pack.units[token.value]
        elif token.kind == "number" and phrase.tokens[-1].kind == "plus" and (scale := scale_of(token.value)):
            phrase.low, phrase.high = phrase.low * scale, phrase.high * scale  # "Ninety-odd thousand"
        elif token.kind == "plus":  # "Sixty-odd" reaches 69.
            whole = str(int(phrase.high))
            phrase.high += 10 ** (len(whole) - len(whole.rstrip("0"))) - 1 if phrase.high else 0
        elif token.kind in ("at_most_after", "at_least_after"):
            phrase.bound = BOUNDS[token.kind]
        elif token.kind in joiners and _take_range(phrase, phrase.sentence.beside(phrase.last + 1, 1, signs)):
            continue
        elif token.kind != "about":
            break
        phrase.last += 1


def _takes_unit(phrase: Phrase, unit: Unit) -> bool:
    """A currency may follow the everyday word for money."""
    return bool(unit.currency) if phrase.unit.of == "money" else not phrase.unit_key and unit.of != "period"


def _take_range(phrase: Phrase, end: Token) -> bool:
    if end.kind != "number" or (high := value_of(end.value)[1]) <= phrase.high:
        return False
    if high >= 1000 and phrase.low < 10 and not end.value.isdigit():  # "2 to 3 thousand"
        phrase.low *= 10 ** (len(str(int(high))) - 1)
    phrase.high, phrase.last = high, phrase.sentence.index(end)
    return True


def _extend_left(phrase: Phrase, pack: Pack) -> None:
    while (token := phrase.before()).kind in ("unit", "about", "at_most", "below", "at_least"):
        if token.kind == "unit":
            if phrase.unit_key or pack.units[token.value].of != "money":
                break
            phrase.unit_key, phrase.unit = token.value, pack.units[token.value]
        elif token.kind != "about":
            phrase.bound, phrase.strict = BOUNDS[token.kind], token.kind == "below"
        phrase.first -= 1
