"""Reads numbers in the spellings of several countries, and refuses those that could be two things."""

import re

import cn2an

from huojia.importer.table import Number
from huojia.importer.vocabulary import Vocabulary, plain

NUMBER = r"(?:\d{1,3}(?:[ ']\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\w.])\.\d+)(?:e[+-]\d{1,2})?"
LONGEST = 300

_WITH_POINT = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+)(?:\.\d+)?(?:e[+-]\d+)?")
_EITHER = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_SWAP = str.maketrans(".,", ",.")


def to_float(digits: str, decimal: str | None) -> float:
    digits = digits.replace(" ", "").replace("'", "")
    if decimal is None and _EITHER.fullmatch(digits):
        raise ValueError("may have a decimal point or a thousands mark; run `huojia import` with --decimal . or ,")
    for mark in decimal or ".,":
        spelled = digits if mark == "." else digits.translate(_SWAP)
        if _WITH_POINT.fullmatch(spelled) and len(spelled) < 30:
            return float(spelled.replace(",", ""))
    raise ValueError("is not a well-formed number")


def tidy(value: float) -> float:
    """Without the noise of binary fractions, and whole where it can be."""
    value = float(f"{value:.15g}")
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


class Numerals:
    """Rewrites Chinese numerals, and mixtures such as 1万5, as digits."""

    def __init__(self, vocabulary: Vocabulary, decimal: str | None) -> None:
        digits, powers = (re.escape("".join(sorted(vocabulary.words(each)))) or "0" for each in ("digit", "power"))
        self._run = re.compile(rf"[\d.{digits}{powers}]+")
        self._plain_run = re.compile(rf"[\d.]+[{powers}]*")
        self._decimal = decimal

    def text_of(self, cell: str) -> str:
        return self._run.sub(self._digits, plain(cell[: LONGEST + 1]))

    def decimal_of(self, cell: str) -> str | None:
        return "." if isinstance(cell, Number) else self._decimal

    def _digits(self, run: re.Match[str]) -> str:
        if self._plain_run.fullmatch(run[0]) or len(run[0]) > 20:
            return run[0]
        try:
            return str(tidy(cn2an.cn2an(run[0], "smart")))
        except (ValueError, KeyError, IndexError):
            return run[0]
