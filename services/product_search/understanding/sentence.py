"""A message as tokens in clauses, which the later stages read and relabel."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import rjieba

from huojia.text import HAN
from product_search.index.lexicon import Token, best_cover
from product_search.index.model_numbers import model_numbers
from product_search.index.snapshot import Snapshot
from product_search.understanding.numerals import numerals

_STOP = re.compile(rf"[,;。!?\n]|\.(?!\w)|(?<=[{HAN}]) (?=[{HAN}])")
_GAP_WORDS = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
# Parts of speech. Pronouns, particles, conjunctions and the like are grammar; quantities and times say little more.
_GRAMMAR_TAGS = ("r", "u", "p", "c", "d", "y", "e", "o", "q", "f")
_SLIGHT_TAGS = (*_GRAMMAR_TAGS, "m", "t")


class Sentence:
    def __init__(self, folded: str, snapshot: Snapshot) -> None:
        self.text = folded
        self._keeps_all = snapshot.pack.matching.keywords
        known = [*snapshot.lexicon.matches(folded), *numerals(folded), *model_numbers(folded, snapshot.pack)]
        self._candidates = [*known, *_dictionary_words(folded, known)]
        self.tokens: list[Token] = []
        self.read_with([])
        if self.has("word") and (
            slips := [
                token for token in snapshot.slips(folded) if any(overlap(token, word) for word in self.of_kind("word"))
            ]
        ):
            self._candidates += slips
            self.read_with([])

    def read_with(self, fixed: Sequence[Token]) -> None:
        """Chooses the tokens around those given, such as product names."""
        free = (each for each in self._candidates if not any(overlap(each, token) for token in fixed))
        self.tokens = []
        position = clause = 0
        for token in (*best_cover([*fixed, *free]), None):
            for each in (*self._gap(position, token.start if token else len(self.text)), *([token] if token else [])):
                clause += each.kind == "stop"
                each.clause = clause
                if each.kind != "stop":
                    self.tokens.append(each)
            position = token.end if token else position

    def of_kind(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    def around(self, index: int, step: int, skip: Sequence[str] = ()) -> Iterator[Token]:
        """The tokens of the same clause, going away from this one."""
        clause = self.tokens[index].clause
        for at in range(index + step, len(self.tokens) if step > 0 else -1, step):
            if self.tokens[at].clause != clause:
                return
            if self.tokens[at].kind not in skip:
                yield self.tokens[at]

    def beside(self, index: int, step: int, skip: Sequence[str] = ()) -> Token:
        return next(self.around(index, step, skip), NOTHING)

    def said(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def is_content(self, token: Token) -> bool:
        """Whether an unexplained word may say something about what is wanted."""
        word = self.said(token)
        if word.isascii() or (self._keeps_all and len(word) == 1):
            return len(word) > 1 or self._keeps_all
        tags = _tags(word)
        return tags[0].startswith("n") if len(word) == 1 else not all(tag.startswith(_SLIGHT_TAGS) for tag in tags)

    def is_grammar(self, token: Token) -> bool:
        return all(tag.startswith(_GRAMMAR_TAGS) for tag in _tags(self.said(token)))

    def _gap(self, start: int, end: int) -> list[Token]:
        if start == end:
            return []
        words = [Token("word", found[0], *found.span()) for found in _GAP_WORDS.finditer(self.text, start, end)]
        stops = [Token("stop", "", at, at) for at in range(start, end) if _STOP.match(self.text, at)]
        return sorted(words + stops, key=lambda token: token.start)


NOTHING = Token("", "", -1, -1)


def overlap(one: Token, other: Token) -> bool:
    return one.start < other.end and other.start < one.end


@lru_cache(8192)
def _tags(word: str) -> tuple[str, ...]:
    return tuple(tag for _, tag in rjieba.tag(word, False))


def _dictionary_words(folded: str, known: list[Token]) -> Iterator[Token]:
    """Words that the pack lacks, which must not be taken apart for the short cues that they contain."""
    explained = bytearray(len(folded))
    for token in known:
        explained[token.start : token.end] = b"\1" * (token.end - token.start)
    start = 0
    for word in rjieba.cut(folded, False):
        end = start + len(word)
        if len(word) > 1 and not word.isascii() and not all(explained[start:end]):
            yield Token("word", word, start, end)
        start = end
