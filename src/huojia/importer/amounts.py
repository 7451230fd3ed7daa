"""Reads prices and sums: ¥1,299.00, 174元/起, 10-50万."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

from huojia.importer.numbers import LONGEST, NUMBER, Numerals, tidy, to_float
from huojia.importer.vocabulary import BRACKETS, Lexicon, Token, Vocabulary, plain, qualifiers

_MEANINGS = ("filler", "or", "to", "at_least", "at_most", "currency", "times", "other_period", "yearly", "monthly")
_PERIODS = ("other_period", "yearly", "monthly")
_SHAPES = {"number": "N", "times": "T", "to": "-", "or": "/", "other": "?"}


class Amount(NamedTuple):
    """Each figure that a cell lists, or the two ends of its range."""

    figures: list[float]
    currency: str
    period: str
    bounds: set[str]


class AmountReader:
    def __init__(self, vocabulary: Vocabulary, numerals: Numerals) -> None:
        self.lexicon = Lexicon(vocabulary.pack, _MEANINGS, NUMBER)
        self._numerals = numerals

    def header_units(self, labels: list[str]) -> list[Token]:
        openings = [token for label in labels for token in self.lexicon.cut(plain(label))[:1]]
        unclear = [
            Token("unclear", piece)
            for piece in qualifiers(labels)
            if not self.lexicon.units(piece)
            and any(token.meaning in ("times", "monthly", "other_period") for token in self.lexicon.cut(piece))
        ]
        return self.lexicon.header_units(labels) + [token for token in openings if token.meaning in _PERIODS] + unclear

    def read(self, cell: str, header: list[Token]) -> Amount | None:
        """None for prose, which holds no one amount. A ValueError for a number that is malformed or ambiguous."""
        if len(cell) > LONGEST:
            return None
        tokens = self.lexicon.cut(BRACKETS.sub(self._remark, self._numerals.text_of(cell)))
        shape = "".join(_SHAPES.get(token.meaning, "") for token in tokens)
        if re.fullmatch("-NT*", shape):
            raise ValueError("is negative")
        currencies = _values(tokens, "currency")
        periods = _periods(tokens) or _periods(header)
        if not re.fullmatch("NT*(?:[-/]NT*)*/*", shape) or len(set(currencies)) > 1 or len(periods) > 1:
            return None
        if shape.count("N") > 1 and _counts_something(tokens):
            return None
        if (unclear := _values(header, "unclear")) and not currencies and "T" not in shape:
            raise ValueError(f"has no unit, and the header's {unclear[0]!r} is not one that is known; write the unit")
        # 5000元 under a header in 万元 has its own unit.
        scale = 1 if currencies or "T" in shape else math.prod(map(float, _values(header, "times")[:1]))
        return Amount(
            [tidy(figure * scale) for figure in _figures(tokens, self._numerals.decimal_of(cell))],
            next(iter(currencies + _values(header, "currency")), ""),
            next(iter(periods), ""),
            {token.meaning for token in tokens} & {"at_least", "at_most"},
        )

    def _remark(self, bracket: re.Match[str]) -> str:
        """A remark is dropped, unless it is a unit or may change the period that the amount is for."""
        tokens = self.lexicon.cut(bracket[1])
        matters = self.lexicon.units(bracket[1]) or (
            _periods(tokens) - {"yearly"} and all(token.meaning != "number" for token in tokens)
        )
        return f" {bracket[1]} " if matters else " "


def _values(tokens: list[Token], meaning: str) -> list[str]:
    return [token.value for token in tokens if token.meaning == meaning]


def _periods(tokens: list[Token]) -> set[str]:
    return {token.meaning for token in tokens if token.meaning in _PERIODS}


def _counts_something(tokens: list[Token]) -> bool:
    """Whether a number is of years or people, as the second is in 300元/30年."""
    return any(one.meaning == "number" and after.meaning in ("filler", *_PERIODS) for one, after in pairwise(tokens))


def _figures(tokens: list[Token], decimal: str | None) -> list[float]:
    written: list[str] = []
    scales: list[float] = []
    for token in tokens:
        if token.meaning == "number":
            written.append(token.value)
            scales.append(1)
        elif token.meaning == "times":
            scales[-1] *= float(token.value)
    numbers = [
        to_float(digits, decimal or ("." if scale > 1 and "," not in digits else None))
        for digits, scale in zip(written, scales, strict=True)
    ]
    # The last multiplier serves all of 10-50万, but not the start of 5000-1万.
    return [
        number * (scales[-1] if scale == 1 and number <= numbers[-1] else scale)
        for number, scale in zip(numbers, scales, strict=True)
    ]
