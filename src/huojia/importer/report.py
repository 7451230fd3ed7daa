"""What an import read, what it passed over and what it could not read."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

MAX_PROBLEMS = 20
_PLACES_SHOWN = 3
_ATTRIBUTES_SHOWN = 60


@dataclass
class Report:
    mapping: list[tuple[str, str]] = field(default_factory=list)
    expected_rows: int = 0
    rows: int = 0
    products: int = 0
    off_sale: int = 0
    filled: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    _counts: Counter[str] = field(default_factory=Counter)
    _places: dict[str, list[str]] = field(default_factory=dict)

    def note(self, remark: str, place: str = "") -> None:
        """Something that does not stop the import. One remark is listed once, with its first few places."""
        self._counts[remark] += 1
        places = self._places.setdefault(remark, [])
        if place and len(places) < _PLACES_SHOWN:
            places.append(place)

    def notes(self) -> Iterator[str]:
        for remark, places in self._places.items():
            more = self._counts[remark] - len(places)
            rest = f" and {more:,} more" if more else ""
            yield f"{remark}: {', '.join(places)}{rest}" if places else remark

    def lines(self) -> Iterator[str]:
        yield "Columns"
        yield from (f"  {label} -> {target}" for label, target in self.mapping if target != "attribute")
        if attributes := [label for label, target in self.mapping if target == "attribute"]:
            more = len(attributes) - _ATTRIBUTES_SHOWN
            yield f"  attributes: {', '.join(attributes[:_ATTRIBUTES_SHOWN])}" + (f" and {more:,} more" * (more > 0))
        yield "Fields filled"
        for name, count in self.filled.most_common():
            yield f"  {name:<21}{count:>9,} {count * 100 // self.products:>4}%"
        if self._places:
            yield "Notes"
            yield from (f"  {note}" for note in self.notes())
