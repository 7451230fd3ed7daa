"""Turns one column's cells into catalogue fields. A cell that cannot be read raises a ValueError that says why."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

import orjson

from huojia.importer.ages import AgeReader
from huojia.importer.amounts import AmountReader
from huojia.importer.columns import Column
from huojia.importer.numbers import Numerals, tidy
from huojia.importer.table import Date, Items, Number
from huojia.importer.vocabulary import BRACKETS, LISTS, Token, Vocabulary, plain

Fields = dict[str, Any]
AS_TEXT = {"price": "priceRangeText", "coverAmount": "coverageSummary", "deductible": "deductibleSummary"}
# Keys beside the fields. The wording of an amount fills its text field only where no column does.
WORDING, CURRENCY = "wording of ", "currency of "
AGE_IN_WORDS = WORDING + "age"

_ERROR = re.compile(r"#(?:N/A|[A-Z/0_]{3,12}[!?]|#{2,})")
_REFORMATTED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+|\d+\.0+|\d{1,3}(?:,\d{3})+(?:\.0+)?")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(\d+)""")
_IN_BRACKETS = r"[(（\[【][^(（\[【)）\]】]{0,200}[)）\]】]"
_PHRASE = re.compile(rf"(?:{_IN_BRACKETS}|[^;；|｜\n])+")
_TERM = re.compile(rf"(?:{_IN_BRACKETS}|(?<=\d)[,，](?=\d{{3}}(?!\d))|[^;；|｜\n、,，])+")
_YEAR_FIRST = re.compile(r"(\d{4})\D{1,2}(\d\d?)\D{1,2}(\d\d?)[^\d\s]? ?(?:(\d\d?):(\d\d)(?::(\d\d))?)?")
_BARE = re.compile(r"[\d.,'’．，\s]+(?:[eE][+-]\d+)?")


class CellReaders:
    def __init__(self, vocabulary: Vocabulary, decimal: str | None, padded_digits: int) -> None:
        numerals = Numerals(vocabulary, decimal)
        self.amounts = AmountReader(vocabulary, numerals)
        self._ages = AgeReader(vocabulary, numerals)
        self._means = vocabulary.means
        self._padded_digits = padded_digits

    def reader(self, column: Column) -> Callable[[str], Fields]:
        target, read = column.target, self._parser(column)

        def checked(cell: str) -> Fields:
            if _ERROR.fullmatch(cell):
                raise ValueError("is a spreadsheet error")
            return read(cell)

        def unless_unknown(cell: str) -> Fields:
            is_zero = target == "deductible" and self._means(cell, "no_deductible")
            return {target: 0} if is_zero else {} if self._means(cell, "unknown") else checked(cell)

        return checked if target == "productName" else lru_cache(4096, typed=True)(unless_unknown)

    def _parser(self, column: Column) -> Callable[[str], Fields]:
        target, labels = column.target, column.heading.labels
        if target in AS_TEXT:
            return partial(self._amount, column, self.amounts.header_units(labels))
        if target in ("ageRange", "minAge", "maxAge"):
            return partial(self._age, column, self._ages.lexicon.header_units(labels))
        if target in ("onSale", "offSale"):
            return lambda cell: {"onSale": self._on_sale(cell, target == "onSale")}
        parsers: dict[str, Callable[[str], Any]] = {
            "prodNo": self._prod_no,
            "productName": lambda cell: _printable(" ".join(cell.split())),
            "currency": self._currency,
            "updatedAt": iso_date,
            "priority": partial(self._score, self.amounts.header_units(labels)),
            "popularity": partial(self._score, self.amounts.header_units(labels)),
        }
        parse = partial(split_list, target) if target in LISTS else parsers.get(target, str)
        if target == "channels":
            return lambda cell: {} if self._means(cell, "unlimited") else {target: parse(cell)}
        return lambda cell: {target: parse(cell)}

    def _prod_no(self, cell: str) -> str:
        advice = "format the column as text and enter the product numbers again"
        if isinstance(cell, Date):
            raise ValueError(f"was turned into a date; {advice}")
        if _REFORMATTED.fullmatch(cell):
            raise ValueError(f"was rewritten as a number, and may have lost digits; {advice}")
        if isinstance(cell, Number) and len(cell) < self._padded_digits:
            raise ValueError(f"is a number, and a number format may be hiding that it has no leading zeros; {advice}")
        kept = _KEPT_AS_TEXT.fullmatch(cell)
        return _printable(kept[1] or kept[2] or "" if kept else cell)

    def _on_sale(self, cell: str, yes_is_on_sale: bool) -> bool:
        cell = cell.removesuffix(".0")
        for meaning, on_sale in ("on_sale", True), ("off_sale", False), ("yes", yes_is_on_sale):
            if self._means(cell, meaning):
                return on_sale
        if self._means(cell, "no"):
            return not yes_is_on_sale
        raise ValueError("is not a known sale status; write yes or no, or add it to values.on_sale or values.off_sale")

    def _age(self, column: Column, header: list[Token], cell: str) -> Fields:
        target = column.target
        if self._means(cell, "unlimited"):
            return {} if target == "maxAge" else {"minAge": 0}
        if isinstance(cell, Date):
            raise ValueError("was turned into a date; format the column as text and enter the ages again")
        ages: Fields = self._ages.read(cell, target, header)
        return ages if ages and not self._ages.has_proviso(cell) else ages | {AGE_IN_WORDS: (column.label, str(cell))}

    def _amount(self, column: Column, header: list[Token], cell: str) -> Fields:
        target = column.target
        if isinstance(cell, Date):
            raise ValueError("is a date, not an amount")
        if target == "price" and self._means(cell, "free"):
            return {target: 0, WORDING + target: cell}
        amount = self.amounts.read(cell, header)
        is_cover = target == "coverAmount"
        periods = ("", "yearly", "monthly") if target == "price" else ("", "yearly")
        usable = amount and amount.period in periods and ("at_least" if is_cover else "at_most") not in amount.bounds
        # A bare number means nothing on a card without the unit in its header.
        needs_header = _BARE.fullmatch(cell) and amount and amount.period not in ("", "yearly")
        wording = {WORDING + target: f"{column.label} {cell}" if needs_header else str(cell)}
        if not amount or not usable:
            return wording
        value = max(amount.figures) if is_cover else min(amount.figures)
        fields = {target: tidy(value * 12) if amount.period == "monthly" else value, CURRENCY + target: amount.currency}
        says_more = target == "price" or len(amount.figures) > 1 or amount.currency or BRACKETS.search(plain(cell))
        return fields | wording if needs_header or (says_more and not _BARE.fullmatch(cell)) else fields

    def _score(self, header: list[Token], cell: str) -> float:
        unsigned = cell[1:] if cell.startswith("-") else cell
        amount = self.amounts.read(type(cell)(unsigned), header)
        if not amount or len(amount.figures) > 1:
            raise ValueError("is not a number")
        return amount.figures[0] * (1 if unsigned == cell else -1)

    def _currency(self, cell: str) -> str:
        codes = {token.value for token in self.amounts.lexicon.units(plain(cell)) if token.meaning == "currency"}
        if len(codes) != 1 and not re.fullmatch("[A-Za-z]{3}", cell):
            raise ValueError("is not a currency; write its ISO code, such as CNY")
        return codes.pop() if codes else cell.upper()


def _printable(cell: str) -> str:
    return (cell if cell.isprintable() else "".join(filter(str.isprintable, cell))).strip()


def split_list(target: str, cell: str) -> list[str]:
    if isinstance(cell, Items):
        return cell.items
    with suppress(orjson.JSONDecodeError):
        if cell.startswith("[") and all(isinstance(item, str) for item in orjson.loads(cell)):
            return [item.strip() for item in orjson.loads(cell) if item.strip()]
    # Where semicolons part the phrases, a comma belongs to its phrase. "Excludes diving, climbing" is one warning.
    by_phrase = target == "riskNotes" or (target == "coreBenefits" and len(_PHRASE.findall(cell)) > 1)
    return [item for found in (_PHRASE if by_phrase else _TERM).findall(cell) if (item := found.strip())]


def iso_date(cell: str) -> str:
    with suppress(ValueError):
        if re.fullmatch(r"1\d{9}(?:\d{3})?", cell):
            moment = datetime.datetime.fromtimestamp(int(cell[:10]), datetime.UTC)
        elif parts := _YEAR_FIRST.fullmatch(plain(cell)):
            year, month, day, hour, minute, second = (int(part) for part in parts.groups("0"))
            moment = datetime.datetime(year, month, day, hour, minute, second)
        else:
            moment = datetime.datetime.fromisoformat(cell)
        return moment.isoformat().removesuffix("T00:00:00")
    raise ValueError("is not a date with the year first, such as 2024-03-01; --map HEADER=attribute keeps it as text")
