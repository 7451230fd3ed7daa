"""Finds the figures in a text, in digits or in Chinese, each with the kind of unit that it has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cn2an import cn2an

from huojia.domain.pack import Pack
from huojia.text import fold

_DIGITS, _SCALES = "零〇一二两三四五六七八九", "十百千万亿"
_NUMERAL = (
    rf"(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+)(?:\.\d+)?(?:[kw](?![a-z])|(?:[{_SCALES}]+[\d{_DIGITS}]?)+)?"
    rf"|[{_DIGITS}{_SCALES}]+"
)
_SPELLED_OUT = re.compile(f"[{_DIGITS}][{_SCALES}]")
_LETTER_SCALES = {"k": 1_000, "w": 10_000}


@dataclass(frozen=True, slots=True)
class Figure:
    value: float | str  # As it was written, if it has no one value.
    unit: str  # "money", "age", "time" and so on, or empty.


class FigureReader:
    def __init__(self, pack: Pack) -> None:
        self._units = {fold(word): unit.of for unit in pack.units.values() for word in unit.words if unit.of != "count"}
        self._units["%"] = "other"
        units = "|".join(map(re.escape, sorted(self._units, key=len, reverse=True)))
        self._pattern = re.compile(rf"([$¥€£] ?)?({_NUMERAL})(?: ?({units})(?![a-z]))?")

    def __call__(self, folded: str) -> Iterator[Figure]:
        for found in filter(_is_figure, self._pattern.finditer(folded)):
            symbol, numeral, unit = found.groups("")
            yield Figure(_value_of(numeral), "money" if symbol else self._units.get(unit, ""))

    def without(self, folded: str) -> str:
        return self._pattern.sub(lambda found: " " if _is_figure(found) else found[0], folded)


def _is_figure(found: re.Match[str]) -> bool:
    """Chinese numerals are parts of many words, so they count only with a unit, or a digit before a scale."""
    _, numeral, unit = found.groups("")
    return bool(numeral[0].isdigit() or unit or _SPELLED_OUT.search(numeral))


def _value_of(numeral: str) -> float | str:
    numeral = numeral.replace(",", "")
    try:
        if numeral.isascii():
            return float(numeral.rstrip("kw")) * _LETTER_SCALES.get(numeral[-1], 1)
        return float(cn2an(numeral, "smart"))
    except (ValueError, KeyError, IndexError):
        return numeral
