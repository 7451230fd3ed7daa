"""A message as tokens in clauses, which the later stages read and relabel."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from operator import attrgetter

import rjieba

from huojia.domain.pack import Hint
from huojia.text import HAN
from product_search.index.lexicon import Token, best_cover
from product_search.index.model_numbers import model_numbers
from product_search.index.snapshot import Snapshot
from product_search.understanding.numerals import numerals

_STOP = re.compile(rf"[,;。!?\n]|\.(?!\w)|(?<=[{HAN}]) (?=[{HAN}])")
_GAP_WORDS = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
# Parts of speech. Pronouns, particles, conjunctions and the like are grammar.
_GRAMMAR_TAGS = ("r", "u", "p", "c", "y", "e", "o")
# Adverbs, directions, quantities and times are not worth searching for, though they can change the meaning.
_SLIGHT_TAGS = (*_GRAMMAR_TAGS, "d", "f", "q", "m", "t")
_FARTHEST = 48  # No cue reaches over more tokens, which keeps a message with no punctuation quick to read.
_WISH_REACH = 4
_kind_of, _start_of, _end_of = map(attrgetter, ("kind", "start", "end"))


class Sentence:
    def __init__(self, folded: str, snapshot: Snapshot) -> None:
        self.text = folded
        self._pack = snapshot.pack
        known = [*snapshot.lexicon.matches(folded), *numerals(folded), *model_numbers(folded, snapshot.pack)]
        self._candidates = [*known, *_dictionary_words(folded, known)]
        self.tokens: list[Token] = []
        self.read_with([])
        if self.has("word") and (slips := list(filter(self.touches_word, snapshot.slips(folded)))):
            self._candidates += slips
            self.read_with([])

    def read_with(self, fixed: Sequence[Token]) -> None:
        """Chooses the tokens around those given, such as product names."""
        taken = {at for token in fixed for at in range(token.start, token.end)}
        free = (each for each in self._candidates if taken.isdisjoint(range(each.start, each.end)))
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
        return not set(kinds).isdisjoint(map(_kind_of, self.tokens))

    def clause_of(self, token: Token) -> list[Token]:
        index = self.index(token)
        return [*self.around(index, -1), token, *self.around(index, 1)]

    def hints(self, hint: Hint, tokens: Iterable[Token]) -> bool:
        """Whether any of the tokens begins with one of the pack's words for the hint."""
        words = tuple(self._pack.hints.get(hint, ()))
        return any(self.text.startswith(words, token.start) for token in tokens if token is not NOTHING)

    def index(self, token: Token) -> int:
        return bisect_left(self.tokens, token.start, key=_start_of)

    def touching(self, span: Token) -> list[Token]:
        first = bisect_right(self.tokens, span.start, key=_end_of)
        return self.tokens[first : bisect_left(self.tokens, span.end, key=_start_of)]

    def touches_word(self, span: Token) -> bool:
        return any(token.kind == "word" for token in self.touching(span))

    def around(self, index: int, step: int, skip: Sequence[str] = ()) -> Iterator[Token]:
        """The tokens of the same clause, going away from this one."""
        clause = self.tokens[index].clause
        for at in range(index + step, len(self.tokens) if step > 0 else -1, step)[:_FARTHEST]:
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
        if word.isascii() or (self._pack.matching.keywords and len(word) == 1):
            return len(word) > 1 or self._pack.matching.keywords
        tags = _tags(word)
        return tags[0].startswith("n") if len(word) == 1 else not all(tag.startswith(_SLIGHT_TAGS) for tag in tags)

    def is_loose_word(self, token: Token) -> bool:
        return token.kind == "word" and self.is_content(token)

    def leftovers(self) -> list[Token]:
        """What no rule explained, and is worth searching for."""
        return [token for token in self.tokens if token.kind == "aside" or self.is_loose_word(token)]

    def only_asks(self, rest: Sequence[Token]) -> bool:
        """Whether what follows a denial makes it a question or a supposition. "Not those, all right?" still denies."""
        return self.hints("conditional", rest) and not self.hints("polite", rest[:1])

    def is_wished(self, token: Token) -> bool:
        """Whether "I want" or "buy" leads up to it. "The one that I bought" does not count."""
        for each in islice(self.around(self.index(token), -1), _WISH_REACH):
            if each.kind == "buy" or (each.kind in ("filler", "but", "continue") and self.hints("wish", [each])):
                return self.beside(self.index(each), 1).kind != "of"
            if each.kind in (token.kind, "word") or (each.kind == "filler" and not each.value):  # A count has one.
                break
        return False

    def owning(self, token: Token) -> bool:
        return self.said(token) in self._pack.cues.get("owns", ())

    def is_everyday_word(self, token: Token) -> bool:
        """Whether it only hints at its type, as "house" does at home insurance."""
        return self.said(token) in self._pack.matching.everyday_words

    def is_quality(self, token: Token) -> bool:
        """An adjective, a direction or a time, such as "high", "before" or "winter"."""
        return _tags(self.said(token))[0].startswith(("a", "f", "t"))

    def is_noun(self, token: Token) -> bool:
        return _tags(self.said(token))[-1] in ("n", "nz")

    def is_grammar(self, token: Token) -> bool:
        return all(tag.startswith(_GRAMMAR_TAGS) for tag in _tags(self.said(token)))

    def _gap(self, start: int, end: int) -> list[Token]:
        if start == end:
            return []
        words = [Token("word", found[0], *found.span()) for found in _GAP_WORDS.finditer(self.text, start, end)]
        stops = [Token("stop", "", at, at) for at in range(start, end) if _STOP.match(self.text, at)]
        return sorted(words + stops, key=_start_of)


NOTHING = Token("", "", -1, -1)


def overlap(one: Token, other: Token) -> bool:
    return one.start < other.end and other.start < one.end


def leave_as_word(token: Token) -> None:
    token.kind, token.value = "word", token.value.lower()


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
