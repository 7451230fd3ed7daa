"""Turns one row into a catalogue record, or finds that it is not a product."""

import re
from collections.abc import Iterable

from huojia.errors import SetupError
from huojia.importer.cells import AGE_IN_WORDS, AS_TEXT, CURRENCY, WORDING, CellReaders, Fields
from huojia.importer.columns import Column
from huojia.importer.report import Report
from huojia.importer.table import Table, quote
from huojia.importer.vocabulary import ATTRIBUTE, IGNORE, LISTS, Vocabulary, plain

_NOT_LETTERS = re.compile(r"[\W\d_]+")


class RowReader:
    def __init__(
        self, table: Table, columns: dict[int, Column], decimal: str | None, vocabulary: Vocabulary, report: Report
    ) -> None:
        self._columns, self._vocabulary, self._report = columns, vocabulary, report
        self._cells = CellReaders(vocabulary, decimal, table.padded_digits)
        self._readers = {
            at: self._cells.reader(column) for at, column in columns.items() if column.target not in (ATTRIBUTE, IGNORE)
        }
        self._ids, self._names, self._statuses = (
            [at for at, column in columns.items() if column.target == target]
            for target in ("prodNo", "productName", "onSale")
        )
        self._totals = {_NOT_LETTERS.sub("", word) for word in vocabulary.words("total")}
        self._home_currency = next(iter(vocabulary.pack.values.get("home_currency", [])[-1:]), "")

    @property
    def has_numbers(self) -> bool:
        return bool(self._ids)

    def check_titles(self, titles: Iterable[str], name: str) -> None:
        """A unit stated once above the table might belong to any of its amounts."""
        amounts = self._cells.amounts
        for column in self._columns.values():
            if column.target in AS_TEXT and not amounts.header_units(column.heading.labels):
                for title in titles:
                    if any(token.meaning == "times" for token in amounts.lexicon.header_units([title])):
                        raise SetupError(
                            f"{name}: the title {quote(title)} states a unit and {column} does not; "
                            "put each amount's unit in brackets in its header"
                        )

    def read(self, cells: dict[int, str], place: str) -> Fields | None:
        """The record; None for a row that is no product, or whose problems went to the report."""
        if self._is_footer(cells):
            self._report.note("Skipped as a total or a remark", place)
            return None
        problems = len(self._report.problems)
        record = self._fields(cells, place)
        if len(self._report.problems) == problems:
            self._check(record, cells, place)
        if len(self._report.problems) > problems:
            return None
        self._settle_amounts(record, place)
        if in_words := record.pop(AGE_IN_WORDS, None):
            record.setdefault("attributes", {}).update([in_words])
            self._report.note("The age has terms that are not applied, so its text is kept as an attribute", place)
        return record

    def _is_footer(self, cells: dict[int, str]) -> bool:
        if not cells:
            return True
        at, lead = next(iter(cells.items()))
        has_id, has_name = (any(each in cells for each in group) for group in (self._ids, self._names))
        if has_name and (at not in self._names or has_id) and (at not in self._ids or lead[-1].isdigit()):
            return False
        opening, colon, _ = plain(lead[:40]).partition(":")
        is_remark = lead.startswith("# ") or bool(colon and self._vocabulary.means(opening, "remark"))
        return is_remark or _NOT_LETTERS.sub("", opening.partition(",")[0]) in self._totals

    def _fields(self, cells: dict[int, str], place: str) -> Fields:
        record: Fields = {}
        sources: dict[str, Column] = {}
        for at, cell in cells.items():
            column = self._columns[at]
            if column.target == ATTRIBUTE:
                record.setdefault("attributes", {})[column.label] = str(cell)
            elif column.target != IGNORE:
                try:
                    _add(record, self._readers[at](cell), column, sources)
                except ValueError as error:
                    self._report.problems.append(f"{place}, {column}: {quote(cell)} {error}")
        return record

    def _check(self, record: Fields, cells: dict[int, str], place: str) -> None:
        problem = self._report.problems.append
        for key, positions in ("productName", self._names), ("prodNo", self._ids):
            if positions and not record.get(key):
                return problem(
                    f"{place}, {self._columns[positions[0]]}: {key} is missing; fill it in or delete the row"
                )
        if self._vocabulary.is_header(record["productName"], "productName"):
            if sum(self._vocabulary.target(cell) != ATTRIBUTE for cell in cells.values()) > 1:
                problem(f"{place}: a second header, which differs from the first; import each table by itself")
        elif len(cells) == 1 and len(self._columns) > 2:
            self._report.note("Nothing but a name, so check that it is a product and not a heading", place)
        if "onSale" not in record and self._statuses:
            self._report.note("No sale status, so on sale", place)
        if "attributes" in record and "onSale" not in record:
            for at, cell in cells.items():
                column = self._columns[at]
                if column.target == ATTRIBUTE and not column.asked and self._vocabulary.means(cell, "off_sale"):
                    problem(
                        f"{place}, {column}: {quote(cell)} is not in a sale status column, so the product would be "
                        "on sale; run `huojia import` with --map HEADER=onSale or --map HEADER=attribute"
                    )
        return None

    def _settle_amounts(self, record: Fields, place: str) -> None:
        for key, text_key in AS_TEXT.items():
            wording, currency = record.pop(WORDING + key, ""), record.pop(CURRENCY + key, "")
            if currency and key == "price":
                record.setdefault("currency", currency)
            elif currency and currency != record.get("currency", self._home_currency):
                wording = wording or f"{record[key]} {currency}"
                del record[key]
            if wording and record.setdefault(text_key, wording) != wording and key not in record:
                record.setdefault("attributes", {})[key] = wording
            if wording and key not in record:
                self._report.note(f"No one comparable amount, so {key} is unknown and the text is kept", place)


def _add(record: Fields, fields: Fields, column: Column, sources: dict[str, Column]) -> None:
    for key, value in fields.items():
        if key in LISTS:
            record[key] = list(dict.fromkeys((*record.get(key, ()), *value)))
        elif record.setdefault(key, value) != value and not key.startswith(WORDING):
            raise ValueError(
                f"disagrees with {sources[key]} about the {key}; run `huojia import` with --map HEADER=attribute "
                "for one of them"
            )
        sources.setdefault(key, column)
