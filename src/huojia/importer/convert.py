"""A file's bytes in, checked products out."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePath

import orjson

from huojia.catalog.jsonl import CROSSED_AGES, MAX_CATALOG_BYTES, MAX_PRODUCT_BYTES, product_from
from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.importer.cells import Fields
from huojia.importer.columns import map_columns, with_mapping
from huojia.importer.layout import table_from
from huojia.importer.report import MAX_PROBLEMS, Report
from huojia.importer.rows import RowReader
from huojia.importer.table import Options, Table, check_count, check_size, quote
from huojia.importer.text_files import as_utf8, delimited_lines, json_table
from huojia.importer.vocabulary import FIELDS, Vocabulary
from huojia.importer.workbook import SIGNATURES, workbook_table
from huojia.text import digest, fold
from huojia.v1.product_pb2 import ProductDossier

_log = logging.getLogger(__name__)
_ORDER = {key: index for index, key in enumerate((*FIELDS, "attributes"))}
_OPENS_JSON = re.compile(rb'\s*(?:\[\s*)?\{\s*"')

Numbered = tuple[int, Fields]


def read_products(data: bytes, name: str, pack: Pack) -> Iterator[ProductDossier]:
    """Every product, with the default options. A SetupError may follow some products, so use none before the end."""
    report = Report()
    for product, _ in convert(data, name, pack, Options(), report):
        yield product
    for note in report.notes():
        _log.warning("%s: %s", name, note)


def convert(
    data: bytes, name: str, pack: Pack, options: Options, report: Report, progress: Callable[[], None] = lambda: None
) -> Iterator[tuple[ProductDossier, bytes]]:
    """Each product with its line of the catalogue. Calls `progress` every thousand rows."""
    vocabulary = Vocabulary(with_mapping(pack, options.mapping))
    table = _open(data, name, options, vocabulary, report)
    columns = map_columns(table, name, options.mapping, vocabulary)
    report.mapping = [(column.label, column.target) for column in columns.values() if column.heading.labels]
    report.expected_rows = table.expected_rows
    reader = RowReader(table, columns, options.decimal, vocabulary, report)
    reader.check_titles(table.titles, name)
    records = _records(table, reader, report, progress)
    if not reader.has_numbers:
        records = _with_derived_numbers(list(records), table, report)
    yield from _products(records, table, name, report)
    if count := len(report.problems):
        more = f" (and {'at least ' * (count >= MAX_PROBLEMS)}{count - 1} more)" if count > 1 else ""
        raise SetupError(f"{name}, {report.problems[0]}{more}")
    if not report.products:
        raise SetupError(f"{name} has no products")


def _open(data: bytes, name: str, options: Options, vocabulary: Vocabulary, report: Report) -> Table:
    check_size(len(data), name)
    suffix = PurePath(name).suffix.lower()
    if data.startswith(SIGNATURES) or suffix == ".xlsx":
        return workbook_table(data, name, options, vocabulary, report)
    if options.sheet is not None:
        raise SetupError(f"--sheet is for workbooks, and {name} is not one")
    data = as_utf8(data, name, options.encoding)
    if not data or data.isspace():
        raise SetupError(f"{name} has no products")
    if suffix in (".json", ".jsonl", ".ndjson") or _OPENS_JSON.match(data):
        if options.transpose:
            raise SetupError(f"--transpose is for sheets, and {name} is JSON")
        table = json_table(data, name, report)
        if not table.expected_rows:
            raise SetupError(f"{name} has no products")
        return table
    return table_from(*delimited_lines(data, name, vocabulary), name, options, vocabulary, report)


def _records(table: Table, reader: RowReader, report: Report, progress: Callable[[], None]) -> Iterator[Numbered]:
    for number, cells in table.rows:
        if record := reader.read(cells, table.place(number)):
            yield number, record
        if len(report.problems) >= MAX_PROBLEMS:
            return
        report.rows += 1
        if report.rows % 1000 == 0:
            progress()


def _with_derived_numbers(records: list[Numbered], table: Table, report: Report) -> Iterator[Numbered]:
    """Numbers that survive a reordering and a change of price, since shelf blocks are kept by number."""
    report.note("No product numbers, so they are derived from name and company; --map HEADER=prodNo names a column")
    keys = [digest(fold(record["productName"]), fold(record.get("companyName", ""))) for _, record in records]
    counts = Counter(keys)
    twins: set[str] = set()
    for key, (number, record) in zip(keys, records, strict=True):
        if counts[key] > 1:
            key = digest(orjson.dumps(record, option=orjson.OPT_SORT_KEYS))
            if key in twins:
                report.note("Skipped as an exact copy of an earlier product", table.place(number))
                continue
            twins.add(key)
            report.note("Name and company are shared, so the number changes with any edit", table.place(number))
        yield number, record | {"prodNo": f"P{key[:16].upper()}"}


def _products(
    records: Iterator[Numbered], table: Table, name: str, report: Report
) -> Iterator[tuple[ProductDossier, bytes]]:
    first_seen: dict[str, int] = {}
    size = 0
    for number, record in records:
        try:
            if (first := first_seen.setdefault(record["prodNo"], number)) != number:
                raise ValueError(f"the product number {quote(record['prodNo'])} is already in {table.place(first)}")
            product, line = product_from(record, partial(report.note, CROSSED_AGES)), _line(record)
        except ValueError as error:
            report.problems.append(f"{table.place(number)}: {error}")
            if len(report.problems) >= MAX_PROBLEMS:
                return
            continue
        size += len(line)
        if size > MAX_CATALOG_BYTES:
            raise SetupError(f"{name} would make a catalogue over the limit of {MAX_CATALOG_BYTES >> 30} GiB")
        report.products += 1
        check_count(report.products, name)
        report.off_sale += record.get("onSale") is False
        report.filled.update(record.keys())
        yield product, line


def _line(record: Fields) -> bytes:
    """The same bytes whatever the order of the columns, since a catalogue's version is a hash of its content."""
    ordered = {key: record[key] for key in sorted(record, key=_ORDER.__getitem__)}
    if "attributes" in ordered:
        ordered["attributes"] = dict(sorted(ordered["attributes"].items()))
    line = orjson.dumps(ordered, option=orjson.OPT_APPEND_NEWLINE)
    if len(line) > MAX_PRODUCT_BYTES:
        raise ValueError(f"a product may take at most {MAX_PRODUCT_BYTES:,} bytes")
    return line
