"""A pack's user-facing text, in one language."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from huojia.domain.pack import Pack, Texts
from huojia.text import fold, squeeze


class Wording:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.language = language if language in pack.wording else pack.language
        self._templates = pack.wording["en"] | pack.wording[self.language]
        self._banned = re.compile("|".join(re.escape(squeeze(fold(phrase))) for phrase in pack.banned) or "$^")

    def __call__(self, key: str, /, **values: object) -> str:
        return self._templates[key].format_map(values)

    def pick(self, texts: Texts, otherwise: str = "") -> str:
        return texts.get(self.language, otherwise)

    def label(self, key: str) -> str:
        return self.pack.concept(key).label.get(self.language, key)

    def listed(self, items: Iterable[str]) -> str:
        return self._templates["list_separator"].join(items)

    def clauses(self, items: Iterable[str]) -> str:
        return self._templates["clause_separator"].join(items)

    def sentences(self, items: Iterable[str]) -> str:
        return self._templates["sentence_separator"].join(filter(None, items))

    def promises(self, text: str) -> bool:
        """Whether the text gives advice or makes a promise, however it is spelled or spaced."""
        return self._banned.search(squeeze(fold(text))) is not None


class Wordings:
    """Every language of a pack. A language that it lacks gives its first."""

    def __init__(self, pack: Pack) -> None:
        self._all = {language: Wording(pack, language) for language in pack.wording}
        self._first = self._all[pack.language]

    def __getitem__(self, language: str) -> Wording:
        return self._all.get(language, self._first)

    def of(self, message: str) -> Wording:
        return self[self._first.pack.language_of(normalize("NFKC", message).lower())]
