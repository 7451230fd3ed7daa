"""Reads delimited text, JSON and JSON Lines."""

import csv
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from huojia.catalog.jsonl import MAX_PRODUCTS
from huojia.errors import SetupError
from huojia.importer.layout import HEADER_WITHIN, header_score
from huojia.importer.report import Report
from huojia.importer.table import MAX_COLUMNS, Heading, Items, Line, Number, Row, Table, check_count, quote
from huojia.importer.vocabulary import Vocabulary

NESTED = "attributes."
_DELIMITERS = ",\t;|"


def as_utf8(data: bytes, name: str, encoding: str) -> bytes:
    try:
        text = data.decode(encoding)
        if "\0" in text:
            raise UnicodeError
        return text.removeprefix("\ufeff").encode()
    except LookupError:
        raise SetupError(f"--encoding {encoding}: no such encoding") from None
    except UnicodeError:
        raise SetupError(
            f"{name} is not {encoding.upper()} text; run `huojia import` with its --encoding "
            "(gb18030 is usual for Chinese, utf-16 for Excel's Unicode Text)"
        ) from None


def delimited_lines(data: bytes, name: str, vocabulary: Vocabulary) -> tuple[Iterator[Line], int]:
    """The lines, cut at the delimiter that brings out the most headers, and about how many there are."""

    def score(delimiter: str) -> tuple[int, int]:
        top: list[list[str]] = []
        with suppress(SetupError):
            top.extend(cells for _, cells in islice(_lines(data, name, delimiter), HEADER_WITHIN))
        return max((header_score(cells, vocabulary) for cells in top), default=0), sum(map(len, top))

    delimiter = max(_DELIMITERS, key=score)
    count = max(data.count(b"\n"), data.count(b"\r"))
    if count > MAX_PRODUCTS + HEADER_WITHIN:  # Blank lines and line breaks within cells are not rows.
        count = sum(1 for _ in _lines(data, name, delimiter))
        check_count(count - 1, name)
    return _lines(data, name, delimiter), count


def _lines(data: bytes, name: str, delimiter: str) -> Iterator[Line]:
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8")
    reader = csv.reader(text, delimiter=delimiter, strict=True, skipinitialspace=True)
    number = lines_read = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if len(cells) > MAX_COLUMNS:
                raise SetupError(f"{name}, row {number}: over the limit of {MAX_COLUMNS:,} columns")
            if reader.line_num > lines_read + 1 and _swallows_rows(cells, delimiter):
                raise SetupError(f"{name}, row {number}: a quote is not closed, so one cell holds the rows after it")
            lines_read = reader.line_num
            if any(cells := [cell.strip() for cell in cells]):
                yield number, cells
    except csv.Error as error:
        raise SetupError(
            f"{name}, row {number + 1}: a quote is not closed or not doubled, or a cell is too long ({error})"
        ) from None


def _swallows_rows(cells: list[str], delimiter: str) -> bool:
    """A stray quote that a later one closes leaves a row's worth of delimiters for each line break it spans."""
    return len(cells) > 2 and any(cell.count(delimiter) >= cell.count("\n") * (len(cells) - 1) > 0 for cell in cells)


def json_table(data: bytes, name: str, report: Report) -> Table:
    """A list of objects, alone or inside a wrapper, or one object a line. Each key is a column."""
    first, _, rest = data.strip().partition(b"\n")
    by_line = first.startswith(b"{") and first.rstrip().endswith(b"}") and bool(rest)
    if by_line:
        check_count(sum(not line.isspace() for line in io.BytesIO(data)), name)
        lines = enumerate(io.BytesIO(data), start=1)
        records = ((number, _parse(line, name, number)) for number, line in lines if not line.isspace())
    else:
        listed = _unwrap(_parse(data, name, 1), name, report)
        check_count(len(listed), name)
        records = (numbered for numbered in enumerate(listed, start=1))
    word = "line" if by_line else "record"
    positions: dict[str, int] = {}
    rows: list[Row] = []
    for number, record in records:
        if not isinstance(record, dict):
            raise SetupError(f"{name}, {word} {number}: expected a JSON object")
        cells = ((positions.setdefault(key, len(positions)), _cell(value)) for key, value in _flat(record))
        rows.append((number, {position: cell for position, cell in cells if cell}))
    return Table({at: Heading("key", [key]) for key, at in positions.items()}, rows, len(rows), word)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if record.setdefault(key, value) != value:
            raise ValueError(f"one object has the key {quote(key)} twice")
    return record


# Whole numbers stay text, so that a long product number keeps its digits.
_decode = json.JSONDecoder(object_pairs_hook=_unique, parse_int=str, parse_float=Number.of, parse_constant=str).decode


def _parse(data: bytes, name: str, line: int) -> Any:
    try:
        document = _decode(data.decode().rstrip())
        if b"\\ud" in data or b"\\uD" in data:  # Half a surrogate pair is valid JSON, but no text.
            json.dumps(document, ensure_ascii=False).encode()
        return document
    except json.JSONDecodeError as error:
        raise SetupError(f"{name}, line {line + error.lineno - 1}: not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{name}, from line {line}: {error}") from None


def _unwrap(document: Any, name: str, report: Report) -> list[Any]:
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    inner = [value for value in document.values() if isinstance(value, dict)]
    lists = {
        key: value
        for holder in (document, *inner)
        for key, value in holder.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    }
    if len(lists) > 1:
        raise SetupError(f"{name} has several lists ({', '.join(map(quote, lists))}); keep only the products")
    for key, listed in lists.items():
        report.note(f"Read the list under {quote(key)} and nothing around it")
        return listed
    return [document]


def _flat(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{inner}", item) for inner, item in value.items())
        else:
            yield key, value


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value if isinstance(value, Number) else value.strip()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return Items.of([item.strip() for item in value if item.strip()])
    return "" if value is None else json.dumps(value, ensure_ascii=False)
