"""The shorter forms that a product's name goes by."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

import rjieba

from huojia.domain.pack import Pack
from huojia.text import fold, squeeze
from huojia.v1.product_pb2 import ProductDossier
from product_search.index.lexicon import CONCEPT_KINDS, Lexicon, Token

# The kinds of word that describe a product rather than name it.
DESCRIPTIVE = CONCEPT_KINDS | {"product"}

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_ALTERNATIVES = re.compile(r"/(?![^()]*\))")
_SUBTITLE = re.compile(r"[-·•—:]")


class Form(IntEnum):
    FULL = 0
    ALIAS = 1
    STEM = 2


class NameForms:
    def __init__(self, pack: Pack, lexicon: Lexicon) -> None:
        self._names = pack.names
        self._lexicon = lexicon
        marks = "|".join(re.escape(fold(mark)) for mark in pack.names.status_marks) or "$^"
        self._status = re.compile(rf"(?<=[(, ])(?:{marks})(?=[), ])")
        self._version = re.compile(f"(?:{pack.names.version})$")
        self._ignored = dict.fromkeys(map(ord, pack.names.ignored))
        self._stems = lru_cache(65536)(self._find_stems)

    def key(self, folded: str) -> str:
        return squeeze(folded).translate(self._ignored)

    def of(self, dossier: ProductDossier) -> dict[str, Form]:
        """Each key of the product, with the fullest form that gives it."""
        name = fold(dossier.product_name)
        plain = self._status.sub("", name)
        aliases = [*(_ALTERNATIVES.split(plain) if self._names.loose else ()), *map(fold, dossier.aliases)]
        stems = [stem for alias in aliases for stem in self.stems(alias)] if self._names.loose else []
        forms = {Form.STEM: [*stems, fold(dossier.family)], Form.ALIAS: aliases, Form.FULL: [name, plain]}
        return {key: form for form, texts in forms.items() for key in map(self.key, texts) if key}

    def stems(self, folded: str) -> tuple[str, ...]:
        """Ever shorter: without brackets, then versions, then the words that only describe."""
        bare = _BRACKETS.sub("", folded)
        return (*self._stems(self.key(bare)), *self._stems(self.key(_SUBTITLE.split(bare)[0])))

    def family(self, dossier: ProductDossier) -> str:
        """Where the catalogue gives none, one company's products that differ only in version are a family."""
        name = fold(dossier.product_name)
        if self._names.loose:
            name = self.unversioned(self.key(_ALTERNATIVES.split(_BRACKETS.sub("", name))[0]))
        return dossier.family or f"{dossier.company_name}/{name}"

    def unversioned(self, key: str) -> str:
        while shorter := self._without_version(key):
            key = shorter
        return key

    def only_describes(self, key: str, tokens: list[Token] | None = None) -> bool:
        tokens = self._lexicon.read(key) if tokens is None else tokens
        return sum(token.end - token.start for token in tokens if token.kind in DESCRIPTIVE) == len(key)

    def _find_stems(self, key: str) -> tuple[str, ...]:
        return tuple(stem for stem in self._shortenings(key) if len(stem) > 2 or not is_everyday(stem))

    def _shortenings(self, key: str) -> Iterator[str]:
        while len(key) > 1 and not self.only_describes(key, tokens := self._lexicon.read(key)):
            yield key
            if shorter := self._without_version(key):
                key = shorter
            elif tokens and tokens[-1].end == len(key) and tokens[-1].kind in DESCRIPTIVE and tokens[-1].start > 1:
                key = key[: tokens[-1].start]
            elif tokens and tokens[0].start == 0 and tokens[0].kind in ("company", "role"):
                key = key[tokens[0].end :]
            else:
                return

    def _without_version(self, key: str) -> str:
        found = self._version.search(key, 2)
        return key[: found.start()] if found else ""


def is_everyday(text: str) -> bool:
    """Whether the text is one word of the dictionary."""
    return len(rjieba.cut(text, False)) == 1
