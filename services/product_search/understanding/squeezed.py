"""A message without its punctuation, as product names are keyed."""

from bisect import bisect_left
from collections.abc import Set

from product_search.index.lexicon import Token
from product_search.index.name_forms import DESCRIPTIVE
from product_search.understanding.sentence import Sentence

Stretch = tuple[int, int]  # A start and an end in the squeezed text.

LONGEST_CORE = 40


class Squeezed:
    def __init__(self, sentence: Sentence, ignored: str) -> None:
        self._sentence = sentence
        self._at = [
            at
            for at, character in enumerate(sentence.text)
            if (character.isalnum() or character == "+") and character not in ignored
        ]
        self.text = "".join(sentence.text[at] for at in self._at)

    def span(self, start: int, end: int) -> Token:
        """Where a stretch lies in the sentence."""
        return Token("name", "", self._at[start], self._at[end - 1] + 1)

    def position(self, in_sentence: int) -> int:
        return bisect_left(self._at, in_sentence)

    def cores(self, kinds: Set[str]) -> list[Stretch]:
        """What may be one name: the whole message, then ever less of what surrounds the tokens of these kinds."""
        tokens = self._sentence.tokens
        content = [token for token in tokens if token.kind in {*kinds, *DESCRIPTIVE, "number"}]
        runs = [
            tokens,
            content,
            content[1:] if content and content[0].kind == "company" else [],
            [token for token in content if token.kind != "company"],
            [token for token in tokens if token.kind in kinds],
        ]
        stretches = dict.fromkeys((self.position(run[0].start), self.position(run[-1].end)) for run in runs if run)
        whole = (0, len(self.text)) if self.text else None
        return [(start, end) for start, end in stretches if 2 <= end - start <= LONGEST_CORE or (start, end) == whole]
