"""Decides which field each column fills."""

from collections.abc import Mapping
from dataclasses import dataclass

from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.importer.table import Heading, Table, quote
from huojia.importer.text_files import NESTED
from huojia.importer.vocabulary import ATTRIBUTE, IGNORE, LISTS, TARGETS, Match, Vocabulary, plain

_ASKED = -1


@dataclass
class Column:
    heading: Heading
    label: str
    target: str
    doubt: int

    @property
    def asked(self) -> bool:
        """Whether the operator chose this target, rather than the pack."""
        return self.doubt == _ASKED

    def __str__(self) -> str:
        return f"{self.heading.place} {quote(self.label)}" if self.heading.labels else self.heading.place


def with_mapping(pack: Pack, mapping: Mapping[str, str]) -> Pack:
    """The pack with --map's headers as synonyms, so that they also count when the header is looked for."""
    columns = {target: [word for word in words if word not in mapping] for target, words in pack.columns.items()}
    for header, written in mapping.items():
        target = _target(header, written)
        columns[target] = [*columns.pop(target, []), header]
    return pack.model_copy(update={"columns": columns})


def _target(header: str, written: str) -> str:
    letters = written.replace("_", "").strip().lower()
    for target in TARGETS:
        if letters == target.lower():
            return target
    raise SetupError(f"--map {header}={written}: no such field; choose from {', '.join(TARGETS)}")


def map_columns(table: Table, name: str, mapping: Mapping[str, str], vocabulary: Vocabulary) -> dict[int, Column]:
    asked = {plain(header): _target(header, written) for header, written in mapping.items()}
    known = {plain(label) for heading in table.headings.values() for label in (*heading.labels, heading.place)}
    for header in mapping:
        if plain(header) not in known:
            raise SetupError(f"--map: {name} has no header {quote(header)}")
    columns = {at: _column(heading, asked, vocabulary) for at, heading in table.headings.items()}
    least: dict[str, int] = {}
    for column in columns.values():
        least[column.target] = min(column.doubt, least.get(column.target, column.doubt))
    taken: set[str] = set()
    for column in columns.values():
        if column.doubt > least[column.target] and column.target not in (*LISTS, IGNORE):
            column.target = ATTRIBUTE
        if column.target == "priceRangeText" and column.doubt > 0 and "price" not in least:
            column.target = "price"  # Which keeps the text as well.
        if column.target == ATTRIBUTE:
            if column.label in taken:
                column.label = f"{column.label} ({column.heading.place})"
            taken.add(column.label)
    if "productName" not in least:
        shown = ", ".join(quote(column.label) for column in list(columns.values())[:8])
        raise SetupError(
            f"{name} has no column for the product's name among {shown}; "
            "run `huojia import` with --map HEADER=productName"
        )
    return columns


def _column(heading: Heading, asked: dict[str, str], vocabulary: Vocabulary) -> Column:
    labels, pack = heading.labels, vocabulary.pack
    native = [label for label in labels if pack.language_of(plain(label), "?") == pack.language]
    label = " ".join(" ".join(native or labels[-1:] or [heading.place]).split())
    for key in (heading.place, *labels):
        if target := asked.get(plain(key)):
            return Column(heading, label, target, _ASKED)
    if label.startswith(NESTED):
        return Column(heading, label.removeprefix(NESTED), ATTRIBUTE, _ASKED)
    # A header on two rows may be one phrase: an age above, "lowest" below.
    phrase = vocabulary.match("".join(labels))
    matches = [phrase] if phrase else filter(None, map(vocabulary.match, reversed(labels)))
    return Column(heading, label, *min(matches, key=lambda match: match.doubt, default=Match(ATTRIBUTE, 0)))
