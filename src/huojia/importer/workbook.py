"""Reads the sheet of a workbook that holds the products."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from huojia.errors import SetupError
from huojia.importer.layout import HEADER_WITHIN, header_score, table_from
from huojia.importer.report import Report
from huojia.importer.table import MAX_CELLS, Date, Line, Number, Options, Table, check_count, quote
from huojia.importer.vocabulary import Vocabulary

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED_BYTES = 1 << 30

_FILLED_COLUMN = re.compile(rb'<c r="([A-Z]{1,3})\d+"[^>/]*>')
_FILLED_ROW = re.compile(rb'<c r="[A-Z]{1,3}(\d{1,9})"[^>/]*>')
_PADDING = re.compile(rb'formatCode="(0{2,})"')
_WARNINGS = {
    re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>"): "Formulas with no saved result are read as blank; "
    "open the workbook in a spreadsheet and save it",
    re.compile(rb'<row [^>]{0,200}hidden="(?:1|true)"'): "Hidden and filtered-out rows are read like any others",
}


def workbook_table(data: bytes, name: str, options: Options, vocabulary: Vocabulary, report: Report) -> Table:
    try:
        padded_digits = _inspect(data, name, report) if data.startswith(SIGNATURES[0]) else 0
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheet = _choose(book, name, options.sheet, vocabulary, report)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SetupError(f"{name} is damaged, has a password or is not an Excel workbook: {error}") from None
    check_count(sheet.height - 1, name)
    table = table_from(_lines(sheet), sheet.height, name, options, vocabulary, report)
    table.padded_digits = padded_digits
    return table


def _inspect(data: bytes, name: str, report: Report) -> int:
    """Checks the limits and looks for what calamine does not tell. Returns the width of any 00000 number format."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise SetupError(f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES >> 30} GiB")
        for part in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part):
                _inspect_sheet(archive, part, name, report)
        styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
    return max(map(len, _PADDING.findall(styles)), default=0)


def _inspect_sheet(archive: zipfile.ZipFile, part: str, name: str, report: Report) -> None:
    # calamine allocates the whole rectangle, so one stray cell far away would exhaust the memory.
    width = height = 0
    with archive.open(part) as stream:
        chunk = b""
        while more := stream.read(1 << 22):
            chunk = chunk[-300:] + more
            width = max([width, *map(_column_number, set(_FILLED_COLUMN.findall(chunk)))])
            height = max([height, *map(int, set(_FILLED_ROW.findall(chunk)))])
            if width * height > MAX_CELLS:
                raise SetupError(
                    f"{name} spans {height:,} rows by {width:,} columns, over the limit of {MAX_CELLS:,} cells"
                )
            for pattern, warning in _WARNINGS.items():
                if pattern.search(chunk):
                    report.note(warning)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _choose(
    book: CalamineWorkbook, name: str, wanted: str | None, vocabulary: Vocabulary, report: Report
) -> CalamineSheet:
    def load(title: str) -> CalamineSheet:
        return book.get_sheet_by_name(title, load_merged_cells=True)

    def has_header(sheet: CalamineSheet) -> bool:
        return any(header_score(cells, vocabulary) for _, cells in islice(_lines(sheet), HEADER_WITHIN))

    worksheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if wanted is not None:
        if wanted not in (titles := [each.name for each in worksheets]):
            raise SetupError(f"{name} has no sheet {quote(wanted)}; it has {', '.join(map(quote, titles))}")
        return load(wanted)
    visible = (load(each.name) for each in worksheets if each.visible == SheetVisibleEnum.Visible)
    filled = [sheet for sheet in visible if sheet.height]
    likely = [sheet for sheet in filled if has_header(sheet)] or filled
    if not likely:
        raise SetupError(f"{name} has no products")
    if len(likely) > 1:
        choices = ", ".join(quote(sheet.name) for sheet in likely)
        raise SetupError(f"{name} has several sheets ({choices}); run `huojia import` with --sheet NAME")
    for other in worksheets:
        if other.name != likely[0].name:
            report.note(f"Read the sheet {quote(likely[0].name)} and not", quote(other.name))
    return likely[0]


def _lines(sheet: CalamineSheet) -> Iterator[Line]:
    """A merged cell counts for each row and column that it spans."""
    if not sheet.start or not sheet.end:
        return
    starts: dict[int, list[tuple[int, int, int]]] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if left <= sheet.end[1]:
            starts.setdefault(top, []).append((bottom, left, min(right, sheet.end[1]) + 1))
    merged: list[tuple[int, int, int, str]] = []
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for index, values in enumerate(rows):
        cells = [""] * (sheet.end[1] + 1 - len(values)) + [_cell(value) for value in values]
        merged = [span for span in merged if span[0] >= index]
        merged += [(bottom, left, right, cells[left]) for bottom, left, right in starts.get(index, ())]
        if filled := len(cells) - cells.count(""):
            for _, left, right, cell in merged:
                is_banner = filled == 1 and right - left > 1
                if not is_banner:
                    cells[left:right] = [cell] * (right - left)
            yield index + 1, cells


def _cell(value: object) -> str:
    match value:
        case str():
            return value.strip()
        case bool():
            return str(value).lower()
        case int() | float():
            return Number.of(value)
        case CellError():
            return value.value
        case datetime.date() | datetime.time():
            return Date(value.isoformat())
    return Date(value)
