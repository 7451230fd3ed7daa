"""Products by name: in characters, by sound, and with one wrong character."""

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from huojia.domain.pack import Pack
from huojia.text import HAN
from product_search.index.name_forms import Form

_HAS_HAN = re.compile(f"[{HAN}]")
_LONGEST_NEAR = 24
_MOST_READINGS = 4
_LAST = "\U0010ffff"


class NameIndex:
    """Sorted lists rather than a trie or an automaton: they load at once, and bisection walks them as fast."""

    def __init__(self, forms_by_row: Sequence[dict[str, Form]], pack: Pack) -> None:
        bearers: dict[str, tuple[Form, list[int]]] = {}
        for row, forms in enumerate(forms_by_row):
            for key, form in forms.items():
                if key not in bearers or form < bearers[key][0]:
                    bearers[key] = (form, [row])
                elif form == bearers[key][0]:
                    bearers[key][1].append(row)
        self._keys = sorted(bearers)
        self._forms = bytes(bearers[key][0] for key in self._keys)
        self._rows = [tuple(bearers[key][1]) for key in self._keys]

        near = [key for key in self._keys if pack.names.loose and len(key) <= _LONGEST_NEAR and _HAS_HAN.search(key)]
        self._syllables = _syllables() if near else {}
        sounds = sorted((sound, key) for key in near for sound in self._readings(key, pack))
        self._sounds, self._sounding = [sound for sound, _ in sounds], [key for _, key in sounds]
        self._by_ending = defaultdict(list)
        for key in near:
            self._by_ending[key[-2:]].append(key)

    def bearers(self, key: str) -> tuple[Form, tuple[int, ...]]:
        """The rows that have this key in the fullest form that any has it."""
        at = bisect_left(self._keys, key)
        return Form(self._forms[at]), self._rows[at]

    def spelled_at(self, text: str, start: int) -> Iterator[tuple[int, str]]:
        """The keys that begin at `start`, each with where it ends."""
        return ((end, self._keys[at]) for end, at in _walk(self._keys, text, start))

    def sounded_at(self, syllables: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
        return ((end, self._sounding[at]) for end, at in _walk(self._sounds, syllables, start))

    def written_as(self, text: str) -> list[str]:
        """The key that is this text, then those that sound just like it."""
        found = (*self.spelled_at(text, 0), *self.sounded_at(self.sounds_of(text), 0))
        return [key for end, key in found if end == len(text)]

    def sounds_of(self, text: str) -> list[str]:
        return [self._syllables.get(character, character) for character in text]

    def one_edit_from(self, text: str) -> list[str]:
        """One edit leaves either the first two characters or the last two as they were."""
        same_start = self._keys[bisect_left(self._keys, text[:2]) : bisect_left(self._keys, text[:2] + _LAST)]
        candidates = same_start + self._by_ending.get(text[-2:], [])
        found = process.extract(text, candidates, scorer=Levenshtein.distance, score_cutoff=1, limit=20)
        return [key for key, _, _ in found]

    def _readings(self, key: str, pack: Pack) -> Iterator[str]:
        choices = (
            pack.names.readings.get(character) or [self._syllables.get(character, character)] for character in key
        )
        return map("".join, islice(product(*choices), _MOST_READINGS))


def _walk(keys: list[str], pieces: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
    prefix, at = "", 0
    for end in range(start + 1, len(pieces) + 1):
        prefix += pieces[end - 1]
        at = bisect_left(keys, prefix, at)
        while at < len(keys) and keys[at] == prefix:
            yield end, at
            at += 1
        if at == len(keys) or not keys[at].startswith(prefix):
            return


def _syllables() -> dict[str, str]:
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")  # Most of its load time, and unused.
    from pypinyin.contrib.tone_convert import to_normal  # Slow to import, and only needed to build.
    from pypinyin.pinyin_dict import pinyin_dict

    toned = {chr(code): sounds.partition(",")[0] for code, sounds in pinyin_dict.items() if 0x4E00 <= code <= 0x9FFF}
    plain = {sound: to_normal(sound) for sound in set(toned.values())}
    return {character: plain[sound] for character, sound in toned.items()}
