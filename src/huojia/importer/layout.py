"""Finds the header and the products in a grid of cells, whichever way round it is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from huojia.errors import SetupError
from huojia.importer.report import Report
from huojia.importer.table import MAX_CELLS, Heading, Line, Options, Row, Table, letters, quote
from huojia.importer.vocabulary import ATTRIBUTE, IGNORE, Vocabulary

HEADER_WITHIN = 50
_SHORT = "Fewer cells than other rows, so check that no value has shifted"


def header_score(cells: Sequence[str], vocabulary: Vocabulary) -> int:
    """How many fields these cells name, if the product's name is among them."""
    targets = _targets(cells, vocabulary)
    return len(targets) if "productName" in targets else 0


def _targets(cells: Sequence[str], vocabulary: Vocabulary) -> set[str]:
    return {vocabulary.target(cell) for cell in cells[:500] if cell} - {ATTRIBUTE, IGNORE}


def table_from(
    lines: Iterator[Line], count: int, name: str, options: Options, vocabulary: Vocabulary, report: Report
) -> Table:
    row_word, column_word = ("column", "row") if options.transpose else ("row", "column")
    numbers: list[int] = []
    if options.transpose:
        grid = list(lines)
        _check_grid(grid, name, report)
        numbers, turned = [number for number, _ in grid], _turn(grid)
        lines, count = iter(turned), len(turned)
    top = list(islice(lines, HEADER_WITHIN))
    first, end = _find_labels(top, name, options, vocabulary)
    label_rows = [cells for _, cells in top[first:end] if not _declares_types(cells, vocabulary)]
    headings = {
        at: Heading(
            f"{column_word} {numbers[at] if numbers else letters(at)}", list(dict.fromkeys(filter(None, labels)))
        )
        for at, labels in enumerate(zip_longest(*label_rows, fillvalue=""))
    }
    table = Table(headings, (), count - end, row_word, [cell for _, cells in top[:first] for cell in cells if cell])
    for number, _ in top[:first]:
        report.note("Skipped before the header", table.place(number))
    table.rows = _body(chain(top[end:], lines), label_rows, table, name, vocabulary, report)
    return table


def _check_grid(grid: list[Line], name: str, report: Report) -> None:
    width = max((len(cells) for _, cells in grid), default=0)
    if width * len(grid) > MAX_CELLS:
        raise SetupError(f"{name} is over the limit of {MAX_CELLS:,} cells for --transpose")
    for number, cells in grid:
        if 1 < len(cells) < width:
            report.note(_SHORT, f"row {number}")


def _turn(lines: list[Line]) -> list[Line]:
    columns = zip_longest(*(cells for _, cells in lines), fillvalue="")
    return [(number, list(cells)) for number, cells in enumerate(columns, start=1) if any(cells)]


def _find_labels(top: list[Line], name: str, options: Options, vocabulary: Vocabulary) -> tuple[int, int]:
    """The range of lines that label the columns: the header, and any keys, translations or types next to it."""
    if not top:
        raise SetupError(f"{name} has no products")
    scores = [header_score(cells, vocabulary) for _, cells in top]
    across = max(header_score(cells, vocabulary) for _, cells in _turn(top)[:HEADER_WITHIN])
    if across > max(*scores, 1):
        if options.transpose:
            raise SetupError(f"{name} seems to have one product per row; leave out --transpose")
        raise SetupError(f"{name} seems to have one product per column; run `huojia import` with --transpose")
    if not max(scores):
        raise _no_header(top, name, vocabulary)
    first = scores.index(max(scores))
    names = [at for at, cell in enumerate(top[first][1]) if vocabulary.target(cell) == "productName"]

    def is_labels(index: int) -> bool:
        cells = top[index][1]
        named = any(vocabulary.target(cell) == "productName" for at in names for cell in cells[at : at + 1])
        return named or _declares_types(cells, vocabulary)

    end = first + 1
    while end < len(top) and is_labels(end):
        end += 1
    while first and is_labels(first - 1):
        first -= 1
    return first, end


def _declares_types(cells: list[str], vocabulary: Vocabulary) -> bool:
    types = sum(vocabulary.means(re.sub(r"\([\d, ]*\)$", "", cell), "column_type") for cell in cells[:500])
    return types * 2 > sum(map(bool, cells[:500]))


def _no_header(top: list[Line], name: str, vocabulary: Vocabulary) -> SetupError:
    _, cells = max(top, key=lambda line: (len(_targets(line[1], vocabulary)), sum(map(bool, line[1]))))
    known = len(_targets(cells, vocabulary)) > 1
    if not known:
        cells = next(cells for _, cells in top if sum(map(bool, cells)) * 2 > len(cells) or cells is top[-1][1])
    shown = ", ".join(quote(cell) for cell in islice(filter(None, cells), 8))
    advice = "run `huojia import` with --map HEADER=productName"
    if known:
        return SetupError(f"{name} has no column for the product's name among {shown}; {advice}")
    return SetupError(
        f"{name} seems to have no header row: it starts {shown}. Add a row of column names, or if those are names, "
        + advice
    )


def _body(
    lines: Iterable[Line], label_rows: list[list[str]], table: Table, name: str, vocabulary: Vocabulary, report: Report
) -> Iterator[Row]:
    width = len(table.headings)
    labelled = max(at for at, heading in table.headings.items() if heading.labels) + 1
    statuses = [
        at
        for at, heading in table.headings.items()
        if {"onSale", "offSale"}.intersection(map(vocabulary.target, heading.labels))
    ]
    first_width = 0
    for number, cells in lines:
        if cells in label_rows:
            report.note("Skipped as a repeat of the header", table.place(number))
            continue
        filled = {at: cell for at, cell in enumerate(cells) if cell}
        # Blank cells past the header are harmless on every row. On some rows only, they mean a shifted value.
        first_width = first_width or len(cells)
        if any(cells[width:]) or len(cells) > max(width, first_width):
            raise SetupError(
                f"{name}, row {number}: {len(cells)} cells under a header of {width}; "
                "a cell with a delimiter in it needs quotes, and each column needs a header"
            )
        if len(cells) < labelled:
            if statuses and len(cells) <= statuses[-1] and len(filled) > 2:
                raise SetupError(
                    f"{name}, row {number}: {len(cells)} cells under a header of {width}, so it has no sale status; "
                    "the row may be cut short or lack a delimiter"
                )
            report.note(_SHORT, table.place(number))
        yield number, filled
