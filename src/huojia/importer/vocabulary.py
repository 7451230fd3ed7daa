"""A pack's words for headers and cell values, compiled for look-up."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.text import HAN, fold, squeeze
from huojia.v1.product_pb2 import ProductDossier

FIELDS = [field.json_name for field in ProductDossier.DESCRIPTOR.fields if not field.message_type]
LISTS = {field.json_name for field in ProductDossier.DESCRIPTOR.fields if field.is_repeated}
ATTRIBUTE, IGNORE = "attribute", "ignore"
TARGETS = [*FIELDS, "ageRange", "offSale", ATTRIBUTE, IGNORE]

BRACKETS = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
_LONGEST_LABEL = 100
_PARTS = re.compile(f"[{HAN}]+|[^{HAN}/|\n]+")


class Match(NamedTuple):
    target: str
    doubt: int  # Of two headers for one field, the one with less doubt takes it.


class Token(NamedTuple):
    meaning: str
    value: str


def plain(cell: str) -> str:
    """Folded, with a full-width comma inside a number left inside it."""
    return fold(unicodedata.normalize("NFKC", cell))


class Lexicon:
    """Cuts text into numbers, the words of some meanings, and other characters. Later meanings win a shared word."""

    def __init__(self, pack: Pack, meanings: Iterable[str], number: str) -> None:
        self._tokens = {
            plain(word): Token(meaning, key.partition(".")[2])
            for meaning in meanings
            for key, words in pack.values.items()
            if key.partition(".")[0] == meaning
            for word in words
        }
        words = "|".join(map(_whole, sorted(filter(None, self._tokens), key=len, reverse=True)))
        self._pattern = re.compile(rf"({number})|({words or '$^'})|[a-z]+|\S")

    def cut(self, text: str) -> list[Token]:
        return [
            Token("number", found[1]) if found[1] else self._tokens.get(found[0], Token("other", found[0]))
            for found in self._pattern.finditer(text)
        ]

    def units(self, text: str) -> list[Token]:
        """The tokens of a text that is nothing but known words."""
        tokens = self.cut(text)
        return [] if any(token.meaning in ("number", "other") for token in tokens) else tokens

    def header_units(self, labels: list[str]) -> list[Token]:
        return [token for piece in qualifiers(labels) for token in self.units(piece)]


def qualifiers(labels: list[str]) -> list[str]:
    """The pieces of a header after its name, where a unit would be."""
    return [piece for label in labels for piece in re.split(r"[()\[\]【】/,:_]| in ", plain(label))[1:]]


def _whole(word: str) -> str:
    return "(?<![a-z])" * ("a" <= word[0] <= "z") + re.escape(word) + "(?![a-z])" * ("a" <= word[-1] <= "z")


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        if unknown := pack.columns.keys() - set(TARGETS):
            raise SetupError(f"pack {pack.name}: columns.{min(unknown)}: not a catalogue field")
        self.pack = pack
        self._words = {meaning: set(map(plain, words)) for meaning, words in pack.values.items()}
        vague = {squeeze(word) for word in self.words("vague_header")}
        self._headers = {
            (key := squeeze(plain(word))): Match(target, 4 if key in vague else 2)
            for target, words in pack.columns.items()
            for word in words
        } | {target.lower(): Match(target, 0) for target in TARGETS if target not in (ATTRIBUTE, IGNORE)}
        self._headers.pop("", None)
        self._spellings = {target: {*map(str.lower, words), target.lower()} for target, words in pack.columns.items()}
        self.match = lru_cache(4096)(self._match)
        self._plain = lru_cache(4096)(plain)

    def words(self, meaning: str) -> set[str]:
        return self._words.get(meaning, set())

    def means(self, cell: str, meaning: str) -> bool:
        return len(cell) < 30 and self._plain(cell) in self.words(meaning)

    def target(self, label: str) -> str:
        match = self.match(label)
        return match.target if match else ATTRIBUTE

    def is_header(self, cell: str, target: str) -> bool:
        """Cheap enough to ask of every row."""
        return cell.lower() in self._spellings.get(target, ())

    def _match(self, label: str) -> Match | None:
        if len(label) > _LONGEST_LABEL:
            return None
        if whole := self._headers.get(squeeze(text := plain(label))):
            return whole
        stem = BRACKETS.sub("", text)
        numbered = self._headers.get(squeeze(stem).rstrip("0123456789"))
        if numbered and numbered.target in LISTS:
            return numbered
        match = self._headers.get(squeeze(stem)) or self._headers.get(squeeze(stem.partition("/")[0]))
        match = match or self._bilingual(stem)
        return match and Match(match.target, match.doubt + 1)

    def _bilingual(self, stem: str) -> Match | None:
        matches = [self._headers.get(key) for part in _PARTS.findall(stem) if (key := squeeze(part))]
        return matches[0] if len({match and match.target for match in matches}) == 1 else None
