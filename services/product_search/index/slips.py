"""Finds a pack's terms where they are typed with a wrong character of the right sound, as input methods produce."""

from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate

from ahocorasick_rs import AhoCorasick

from product_search.index.lexicon import Meaning, Token

_KINDS = ("type", "condition")
_SHORTEST = 3  # Shorter terms sound like too many everyday words.


class Slips:
    def __init__(self, meanings: Mapping[str, Meaning], sounds_of: Callable[[str], list[str]]) -> None:
        self._sounds_of = sounds_of
        self._terms = [
            (word, meaning)
            for word, meaning in meanings.items()
            if meaning[0] in _KINDS and len(word) >= _SHORTEST and not word.isascii()
        ]
        self._matcher = AhoCorasick(["".join(sounds_of(word)) for word, _ in self._terms])

    def __call__(self, folded: str) -> Iterator[Token]:
        sounds = self._sounds_of(folded)
        characters = {offset: index for index, offset in enumerate(accumulate(map(len, sounds), initial=0))}
        for term, start, end in self._matcher.find_matches_as_indexes("".join(sounds), overlapping=True):
            if start in characters and end in characters:
                word, meaning = self._terms[term]
                written = folded[characters[start] : characters[end]]
                if sum(not each.isascii() and each not in word for each in written) <= 1:
                    yield Token(*meaning, characters[start], characters[end])
