"""Reads entry ages in whole years: 出生满28天-60周岁（可续保至99周岁）, 最高65岁, 18+."""

import math
import re
from itertools import pairwise, takewhile

from huojia.importer.numbers import LONGEST, Numerals
from huojia.importer.vocabulary import BRACKETS, Lexicon, Token, Vocabulary

OLDEST = 150
_MEANINGS = (
    "age_filler", "to", "at_least", "at_most", "under", "over", "exclusive", "negation", "after_entry", "birth",
    "per_year",
)  # fmt: skip
_CLAUSES = re.compile(r"[;。、\n]|,(?!\d)|(?<!\d),")
_SHAPES = {"number": "N", "per_year": "U", "to": "-", "negation": "!", "other": "?"}
_UNREADABLE = "is not an age or one range of ages, such as 18-60"

Ages = dict[str, int]


class AgeReader:
    def __init__(self, vocabulary: Vocabulary, numerals: Numerals) -> None:
        self.lexicon = Lexicon(vocabulary.pack, _MEANINGS, r"\d{1,5}(?:[.,]\d{1,20})?(?!\d)")
        self._numerals = numerals

    def read(self, cell: str, target: str, header: list[Token]) -> Ages:
        """minAge and maxAge, as far as the cell states them: neither, for prose with no number in it."""
        if len(cell) > LONGEST:
            raise ValueError(_UNREADABLE)
        text = self._numerals.text_of(cell)
        if not any(map(str.isdigit, text)):
            return {}
        text = BRACKETS.sub(lambda found: found[1] if self._belongs(found[1], found[0] == text) else " ", text)
        ages: Ages = {}
        for clause in _CLAUSES.split(text):
            for key, age in _clause(self._tokens(clause), target, _per_year(header) or 1).items():
                if ages.setdefault(key, age) != age:
                    raise ValueError(_UNREADABLE)
        if not ages or target not in ("ageRange", *ages) or max(ages.values()) > OLDEST:
            raise ValueError(_UNREADABLE)
        if ages.get("minAge", 0) > ages.get("maxAge", OLDEST) or min(ages.values()) < 0:
            raise ValueError("ends below its start")
        return ages

    def has_proviso(self, cell: str) -> bool:
        """Whether a remark in brackets gives another age of entry, such as a lower one for women."""
        remarks = BRACKETS.findall(self._numerals.text_of(cell)[1:])
        return any(_per_year(self._tokens(remark)) == 1 for remark in remarks)

    def _tokens(self, clause: str) -> list[Token]:
        """Up to any talk of renewal. A unit that follows no number is part of some other word."""
        tokens = list(takewhile(lambda token: token.meaning != "after_entry", self.lexicon.cut(clause)))
        return [
            Token("other", "") if token.meaning == "per_year" and before.meaning != "number" else token
            for before, token in pairwise([Token("other", ""), *tokens])
        ]

    def _belongs(self, remark: str, is_whole_cell: bool) -> bool:
        tokens = self.lexicon.units(remark)
        return is_whole_cell or (bool(tokens) and all(token.meaning in ("per_year", "exclusive") for token in tokens))


def _clause(tokens: list[Token], target: str, per_year: float) -> Ages:
    meanings = [token.meaning for token in tokens]
    if "number" not in meanings:
        return {}
    if "birth" in meanings and "to" in meanings[meanings.index("birth") : meanings.index("number")]:
        tokens = [Token("number", "0"), *tokens]
    shape = "".join(_SHAPES.get(token.meaning, "") for token in tokens)
    # A range with its unit is an age among any words. One bound is not: "over 50 needs a check-up".
    if re.fullmatch(r"\?*N(?:U\?*)?-\?*NU\?*|NU?-NU?", shape):
        middle = [token.meaning for token in tokens].index("to")
        low, high = tokens[:middle], tokens[middle + 1 :]
        shared = _per_year(high) if _number(low) <= _number(high) else None  # 6-12个月
        return {"minAge": _age(low, "minAge", shared or per_year), "maxAge": _age(high, "maxAge", per_year)}
    sides = {"minAge" for each in meanings if each in ("at_least", "over")}
    sides |= {"maxAge" for each in meanings if each in ("at_most", "under")}
    sides = sides or {target} - {"ageRange"}
    if len(sides) != 1 or not re.fullmatch("NU*", shape.removeprefix("-") if "at_most" in meanings else shape):
        raise ValueError(_UNREADABLE)
    return {side: _age(tokens, side, per_year) for side in sides}


def _age(tokens: list[Token], side: str, per_year: float) -> int:
    per_year = _per_year(tokens) or per_year
    number = _number(tokens)
    if any(token.meaning in ("under", "over", "exclusive") for token in tokens):
        number += 1 if side == "minAge" else -1
    return math.floor(number / per_year)


def _number(tokens: list[Token]) -> float:
    return next(float(token.value.replace(",", ".")) for token in tokens if token.meaning == "number")


def _per_year(tokens: list[Token]) -> float | None:
    return next((float(token.value) for token in tokens if token.meaning == "per_year"), None)
