"""The facts of many products by column. A set of rows is an int with one bit a row, so filters are & and |."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from product_search.index.facts import NUMBERS, Facts

Rows = int

_OCCUPIED = re.compile(rb"[^\x00]")
_BITS_OF = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


class Table:
    """A handful of products, such as the dossiers of one shelf."""

    def __init__(self, facts: Sequence[Facts]) -> None:
        self._rows = [(1 << row, each) for row, each in enumerate(facts)]
        self.everything: Rows = (1 << len(facts)) - 1

    def tagged(self, tag: str) -> Rows:
        return sum([bit for bit, facts in self._rows if tag in facts.tags])

    def between(self, number: str, low: float, high: float) -> Rows:
        """The rows whose number is known and within the bounds."""
        column = NUMBERS.index(number)
        return sum([bit for bit, facts in self._rows if low <= facts.numbers[column] <= high])

    def any_tagged(self, tags: Iterable[str]) -> Rows:
        rows = 0
        for tag in tags:
            rows |= self.tagged(tag)
        return rows


class Columns:
    """A whole catalogue's facts, in the form that is stored."""

    def __init__(self, facts: Sequence[Facts]) -> None:
        rows_by_tag = defaultdict(list)
        for row, each in enumerate(facts):
            for tag in each.tags:
                rows_by_tag[tag].append(row)
        self.size = len(facts)
        self.postings = {tag: np.array(rows, np.int32).tobytes() for tag, rows in rows_by_tag.items()}
        self.numbers = dict(zip(NUMBERS, np.array([each.numbers for each in facts]).T.copy(), strict=True))


class CatalogTable(Table):
    """The same questions, answered from columns."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self.everything = (1 << columns.size) - 1
        self._tagged = lru_cache(4096)(self._rows_tagged)
        self._between = lru_cache(1024)(self._rows_between)
        self.titled = lru_cache(512)(self._rows_titled)
        prices = columns.numbers["price"]
        self._by_price = {False: np.argsort(prices, kind="stable"), True: np.argsort(-prices, kind="stable")}

    def tagged(self, tag: str) -> Rows:
        return self._tagged(tag) if tag in self._columns.postings else 0

    def between(self, number: str, low: float, high: float) -> Rows:
        return self._between(number, low, high)

    def count(self, tag: str) -> int:
        return len(self._columns.postings.get(tag, b"")) // 4

    def tags(self) -> Iterable[str]:
        return self._columns.postings

    def price(self, row: int) -> float:
        return float(self._columns.numbers["price"][row])

    def rows_of(self, rows: Iterable[int]) -> Rows:
        data = bytearray(self._bytes())
        for row in rows:
            data[row >> 3] |= 1 << (row & 7)
        return int.from_bytes(data, "little")

    def in_order(self, rows: Rows) -> Iterator[int]:
        """Lazily, so that taking the first few of a large set is cheap."""
        data = rows.to_bytes(self._bytes(), "little")
        for found in _OCCUPIED.finditer(data):
            at = found.start()
            for bit in _BITS_OF[data[at]]:
                yield at * 8 + bit

    def by_price(self, rows: Rows, descending: bool) -> Iterator[int]:
        member = np.unpackbits(np.frombuffer(rows.to_bytes(self._bytes(), "little"), np.uint8), bitorder="little")
        order = self._by_price[descending]
        for start in range(0, len(order), 8192):
            chunk = order[start : start + 8192]
            yield from chunk[member[chunk].view(bool)].tolist()

    def _rows_tagged(self, tag: str) -> Rows:
        member = np.zeros(self._columns.size, bool)
        member[np.frombuffer(self._columns.postings[tag], np.int32)] = True
        return _packed(member)

    def _rows_titled(self, keys: frozenset[str]) -> Rows:
        return self.any_tagged(f"title:{key}" for key in keys)

    def _rows_between(self, number: str, low: float, high: float) -> Rows:
        values = self._columns.numbers[number]
        return _packed((values >= low) & (values <= high))

    def _bytes(self) -> int:
        return (self._columns.size + 7) // 8


def tiers(rows: Rows, preferences: Sequence[Rows]) -> Iterator[Rows]:
    """Splits rows by each preference in turn, and yields the parts best first."""
    pending = [(rows, 0)]
    while pending:
        part, depth = pending.pop()
        if part and depth == len(preferences):
            yield part
        elif part:
            preferred = part & preferences[depth]
            pending += [(part ^ preferred, depth + 1), (preferred, depth + 1)]


def _packed(member: NDArray[np.bool_]) -> Rows:
    return int.from_bytes(np.packbits(member, bitorder="little").tobytes(), "little")
