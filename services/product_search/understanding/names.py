"""Finds the products that a message names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from huojia.text import HAN
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Anchor
from product_search.index.lexicon import Token, best_cover
from product_search.index.name_forms import DESCRIPTIVE, Form, is_everyday
from product_search.index.snapshot import Snapshot
from product_search.understanding.numerals import numerals
from product_search.understanding.sentence import Sentence, overlap
from product_search.understanding.squeezed import LONGEST_CORE, Squeezed

Match: TypeAlias = pb.NameMatch.ValueType

_MOST_BEARERS = 20
_MOST_NAMES = 32
_LONGEST_FRAGMENT = 12
_NOT_HAN = re.compile(f"[^{HAN}]")
# A name does not begin or end inside one of these: a product may be called what a type's name begins with.
_UNSPLIT = ("product", "type", "company", "role", "measure", "trait", "unit")


@dataclass(slots=True)
class Named(Token):
    anchor: Anchor | None = None


class NameFinder:
    """`start` and `end` are always positions in the squeezed text."""

    def __init__(self, sentence: Sentence, snapshot: Snapshot, typed: str) -> None:
        self._sentence = sentence
        self._snapshot = snapshot
        self._rules = snapshot.pack.names
        self._typed = typed
        self._squeezed = Squeezed(sentence, self._rules.ignored)
        self._text, self._span = self._squeezed.text, self._squeezed.span
        self._loose = list(filter(sentence.is_loose_word, sentence.tokens))

    def names(self) -> list[Named]:
        """The names in the message, in order. One that only describes, as "adult accident cover" does, is left out."""
        spelled = list(islice(self._spelled(), _MOST_NAMES))
        sounded = sorted(islice(self._sounded(), _MOST_NAMES), key=lambda near: len(_codes(near.value)))
        better = (near for near in sounded if not any(_rivals(near, each) for each in spelled))
        chosen = [each for each in best_cover([*spelled, *better]) if isinstance(each, Named)]
        for start, end in self._squeezed.cores({"word"}) if self._rules.loose and self._sentence.has("word") else ():
            span = self._span(start, end)
            inside = [each for each in chosen if overlap(each, span)]
            is_longer = all(_covers(span, each) and not _covers(each, span) for each in inside)
            if is_longer and (guess := self._guess(start, end)):
                chosen = [*(each for each in chosen if each not in inside), guess]
                break
        return sorted(map(self._with_version, chosen), key=lambda each: each.start)

    def descriptive_name(self) -> Anchor | None:
        """Products whose name is the whole request, or contains a request that is only a term or two."""
        for start, end in self._squeezed.cores(DESCRIPTIVE | {"word", "model", "number"}):
            for key in self._snapshot.names.written_as(self._text[start:end]):
                form, rows = self._snapshot.names.bearers(key)
                if form < Form.STEM:
                    return self._anchor(key, pb.NAME_MATCH_GENERIC, rows)
        if not self._rules.loose or len(self._text) > _LONGEST_FRAGMENT:
            return None
        if any(each.kind == "product" for each in self._snapshot.lexicon.matches(self._text)):
            return None
        parts = self._snapshot.text.names_containing(self._text, _MOST_BEARERS)
        return self._anchor(self._text, pb.NAME_MATCH_GENERIC, parts) if parts else None

    def _spelled(self) -> Iterator[Named]:
        for start in range(len(self._text)):
            for end, key in self._snapshot.names.spelled_at(self._text, start):
                if self._is_name(start, end, key):
                    is_stem = self._snapshot.names.bearers(key)[0] is Form.STEM
                    yield self._named(start, end, key, pb.NAME_MATCH_PART if is_stem else pb.NAME_MATCH_EXACT)

    def _sounded(self) -> Iterator[Named]:
        """In pinyin, or with one character swapped for another of the same sound."""
        if not self._rules.loose:
            return
        sounds = self._snapshot.names.sounds_of(self._text)
        for start in range(len(self._text)):
            for end, key in self._snapshot.names.sounded_at(sounds, start):
                written = self._text[start:end]
                is_doubtful = len(written) < 4 and sum(each in self._rules.typical_characters for each in written) < 2
                if self._is_slip(start, end, key) and self._is_name(start, end, key, is_doubtful):
                    yield self._named(start, end, key, pb.NAME_MATCH_NEAR)

    def _is_slip(self, start: int, end: int, key: str) -> bool:
        written = self._text[start:end]
        if len(written) == len(key):
            wrong = [one for one, other in zip(written, key, strict=True) if one != other]
            is_near = len(wrong) == 1 and len(key) > 2 and not _NOT_HAN.match(wrong[0])
        else:
            is_near = len(written) > 5 and set(_NOT_HAN.sub("", written)) <= set(key)
        if not is_near or self._sentence.touches_word(self._span(start, end)):
            return is_near
        # Known words that happen to sound like a name are one only if it is long and distinctive.
        return len(key) > 3 and not self._snapshot.name_forms.only_describes(key)

    def _is_name(self, start: int, end: int, key: str, is_doubtful: bool = False) -> bool:
        """The shorter and commoner the name, the more it needs from its neighbours."""
        span, sentence = self._span(start, end), self._sentence
        if len(key) < self._rules.shortest or any(_splits_code(sentence.text, at) for at in (span.start, span.end)):
            return False
        if key == self._text[start:end] and self._snapshot.name_forms.only_describes(key):
            return False
        touched, is_coined = sentence.touching(span), not is_everyday(key)
        cut = [token for token in touched if not _covers(span, token)]
        if len(key) > 3 and is_coined:
            return not (touched[0] in cut and any(token.kind == "of" for token in touched[1:2]))
        if self._snapshot.lexicon.meanings.get(sentence.text[span.start : touched[0].end], ("",))[0] == "company":
            cut = [token for token in cut if token is not touched[0]]  # The name begins with the company's short one.
        has_gaps = span.end - span.start > end - start
        straddles = touched[0].clause != touched[-1].clause or (has_gaps and any(t.kind == "and" for t in touched))
        if straddles or any(token.kind in _UNSPLIT for token in cut):
            return False
        if "and" in (touched[0].kind, touched[-1].kind) and not sentence.touches_word(span):
            return end - start == len(self._text)
        return (len(key) > 2 and is_coined and not is_doubtful) or (not cut and self._is_vouched_for(span))

    def _is_vouched_for(self, span: Token) -> bool:
        """An everyday word is a name only where nothing else is going on, next to a company or a type, or bought."""
        vouchers = self._sentence.of_kind("company", "type", "product", "this")
        is_beside = any(0 <= span.start - token.end <= 1 or token.start == span.end for token in vouchers)
        lead = self._sentence.touching(Token("", "", span.start - 1, span.start))
        is_bought = span.end - span.start > 2 and any(token.kind == "buy" for token in lead)
        return is_beside or is_bought or all(overlap(word, span) for word in self._loose)

    def _guess(self, start: int, end: int) -> Named | None:
        """A part of some name, or a name with one character wrong, missing or extra."""
        written = self._text[start:end]
        is_whole = len(written) == len(self._text)
        if not 2 <= len(written) <= LONGEST_CORE or not self._sentence.touches_word(self._span(start, end)):
            return None
        is_telling = is_whole or len(written) > 3 or (len(written) > 2 and not is_everyday(written))
        rows = self._snapshot.text.names_containing(written, _MOST_BEARERS) if is_telling else []
        if rows and not written.isascii():
            return self._named(start, end, written, pb.NAME_MATCH_PART, rows)
        key = self._nearest(written)
        return self._named(start, end, key, pb.NAME_MATCH_NEAR) if key else None

    def _nearest(self, written: str) -> str | None:
        """Of the names one edit away: one of the same length, then of the same sound, then the best ranked."""
        names = self._snapshot.names

        def distance(key: str) -> tuple[bool, bool, tuple[Form, tuple[int, ...]]]:
            return len(key) != len(written), names.sounds_of(key) != names.sounds_of(written), names.bearers(key)

        near = names.one_edit_from(written) if len(written) > 3 else []
        slips = (key for key in near if len(key) > 3 and key not in written and _codes(key) == _codes(written))
        return min(slips, key=distance, default=None)

    def _with_version(self, named: Named) -> Named:
        """A known name followed by a version that it does not have is another product."""
        version = re.compile(f"[ (]*(?:{self._rules.version})\\)?").match(self._sentence.text, named.end)
        if not version:
            return named
        following = self._sentence.touching(Token("", "", version.end(), version.end() + 1))
        if any(each.kind in ("unit", "number", "at_most_after") or each.start < version.end() for each in following):
            return named
        start, end = self._squeezed.position(named.start), self._squeezed.position(version.end())
        key = named.value + self._text[self._squeezed.position(named.end) : end]
        if rows := self._snapshot.text.names_containing(key, _MOST_BEARERS):
            return self._named(start, end, key, pb.NAME_MATCH_PART, rows)
        return self._named(start, end, named.value, pb.NAME_MATCH_UNKNOWN, ())

    def _named(self, start: int, end: int, key: str, match: Match, rows: Sequence[int] | None = None) -> Named:
        span = self._span(start, end)
        anchor = self._anchor(key, match, self._snapshot.names.bearers(key)[1] if rows is None else rows)
        if match != pb.NAME_MATCH_EXACT:
            anchor.name = as_typed(self._sentence.said(span), self._typed)
        return Named("name", key, span.start, span.end, anchor=anchor)

    def _anchor(self, key: str, match: Match, rows: Sequence[int]) -> Anchor:
        snapshot = self._snapshot
        companies = [f"company:{token.value}" for token in self._sentence.of_kind("company") if not token.negated]
        theirs = snapshot.table.any_tagged(companies)
        rows = ([row for row in rows if theirs >> row & 1] if theirs else []) or rows
        # Of the names that share a key, the one typed to the letter comes first.
        rows = sorted(rows[: _MOST_BEARERS * 10], key=lambda row: snapshot.product_names[row] not in self._typed)
        return Anchor(
            name=snapshot.product_names[rows[0]] if match == pb.NAME_MATCH_EXACT else key,
            match=match,
            prod_nos=[snapshot.prod_nos[row] for row in rows[:_MOST_BEARERS]],
            stem=snapshot.name_forms.unversioned(key) if self._rules.loose else "",
        )


def as_typed(folded: str, typed: str) -> str:
    """The user's own capitals, where folding changed nothing else."""
    at = typed.lower().find(folded)
    return typed[at : at + len(folded)] if at >= 0 else folded


def _rivals(near: Token, spelled: Token) -> bool:
    return overlap(near, spelled) and near.end - near.start <= spelled.end - spelled.start


def _covers(outer: Token, inner: Token) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _splits_code(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at - 1 : at + 1].isascii() and text[at - 1 : at + 1].isalnum()


def _codes(key: str) -> list[str]:
    """The digits, letters and closing numeral that tell versions apart, and are never taken for a slip."""
    return _NOT_HAN.findall(key) + [each.value for each in numerals(key[-2:-1])]
