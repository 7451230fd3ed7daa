"""What every kind of file is read into, and the options and limits of reading."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from huojia.catalog.jsonl import MAX_PRODUCTS
from huojia.errors import SetupError

MAX_FILE_BYTES = 256 << 20
MAX_COLUMNS = 16_384
MAX_CELLS = 30_000_000


@dataclass(frozen=True)
class Options:
    mapping: Mapping[str, str] = field(default_factory=dict)
    encoding: str = "utf-8"
    transpose: bool = False
    sheet: str | None = None
    decimal: str | None = None


class Number(str):
    """A cell that the file stores as a number, so its point is a decimal point and its digits may be rounded."""

    @classmethod
    def of(cls, value: float | str) -> "Number":
        return cls(f"{float(value):.15g}")


class Date(str):
    """A cell that the workbook stores as a date or time."""


class Items(str):
    """A JSON list, which needs no splitting."""

    items: list[str]

    @classmethod
    def of(cls, items: list[str]) -> "Items":
        joined = cls(", ".join(items))
        joined.items = items
        return joined


Line = tuple[int, list[str]]  # The number that a spreadsheet shows, and the cells.
Row = tuple[int, dict[int, str]]  # The same, with only the cells that are filled, by position.


class Heading(NamedTuple):
    place: str
    labels: list[str]


@dataclass
class Table:
    headings: dict[int, Heading]
    rows: Iterable[Row]
    expected_rows: int
    row_word: str = "row"
    titles: list[str] = field(default_factory=list)
    padded_digits: int = 0

    def place(self, number: int) -> str:
        return f"{self.row_word} {letters(number - 1) if self.row_word == 'column' else number}"


def letters(index: int) -> str:
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def quote(cell: str) -> str:
    return repr(cell if len(cell) <= 40 else cell[:40] + "…")


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise SetupError(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MiB")


def check_count(rows: int, name: str) -> None:
    if rows > MAX_PRODUCTS:
        raise SetupError(f"{name} has {rows:,} rows; a catalogue may have at most {MAX_PRODUCTS:,} products")
