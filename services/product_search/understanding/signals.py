"""Counts the phrases that tell shopping from asking."""

import re
from collections import Counter

from huojia.domain.pack import Pack, Signal
from huojia.text import fold
from product_search.understanding.sentence import Sentence

_PRODUCT = "§"
_PRODUCTS = re.compile("§+")
# Other terms are hidden too, so that no phrase is found inside one.
_MASKS = dict.fromkeys(("product", "type", "name"), _PRODUCT) | dict.fromkeys(
    ("trait", "condition", "activity", "place", "role", "company"), "_"
)
_GAP = "[^,;。!?]{0,10}?"
_WEIGHTS: dict[Signal, int] = {"choose": 3, "shop": 1, "doubt": -1, "question": -3, "service": -3, "off_topic": -3}
_LEAD_UPS: tuple[Signal, ...] = ("service", "question")

Signals = Counter[Signal]


class SignalReader:
    """In a pack's phrase, § is any product, type or name, … is a short gap, and ^ and $ are the ends of a clause."""

    def __init__(self, pack: Pack) -> None:
        self._closers = re.compile(f"[{pack.closers}]+(?![^,;。.!? ])" if pack.closers else "$^")
        self._patterns = {signal: _any_of(phrases) for signal, phrases in pack.signals.items() if phrases}

    def read(self, sentence: Sentence) -> Signals:
        text = _PRODUCTS.sub(_PRODUCT, self._closers.sub("", _masked(sentence)))
        found = {signal: list(pattern.finditer(text)) for signal, pattern in self._patterns.items()}
        asked = {at for each in found.get("question", ()) for at in range(*each.span())}
        counts: Signals = Counter({signal: len(matches) for signal, matches in found.items()})
        # "Is there anybody who…" only begins as "is there a…" does.
        counts["choose"] = sum(each.start() not in asked for each in found.get("choose", ()))
        for signal in _LEAD_UPS:
            if counts["choose"] and counts[signal] and self._wishes_after(text[found[signal][-1].end() :]):
                counts[signal] = 0
        if counts["doubt"] and found.get("choose"):  # The "which" of "which is good?" has been counted already.
            counts["doubt"] = len(self._patterns["doubt"].findall(self._patterns["choose"].sub("_", text)))
        return counts

    def _wishes_after(self, rest: str) -> bool:
        """Whether a trouble or a doubt only led up to choosing, in a later clause."""
        _, *later_clauses = re.split("[,;。!? ]", rest)
        return any(map(self._patterns["choose"].search, later_clauses))


def _masked(sentence: Sentence) -> str:
    pieces, position = [], 0
    for token in sentence.of_kind(*_MASKS):
        pieces += [sentence.text[position : token.start], _MASKS[token.kind]]
        position = token.end
    return "".join(pieces) + sentence.text[position:]


def shopping_score(signals: Signals) -> int:
    """Above zero, the message reads as choosing a product."""
    return sum(weight * min(2, signals[signal]) for signal, weight in _WEIGHTS.items())


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    """Longest first. Most characters begin no phrase, and one look at them saves trying each."""
    firsts = {re.escape(fold(phrase.strip("^…$").split("…")[0])[:1]) for phrase in phrases}
    return re.compile(f"(?=[{''.join(firsts)}])(?:{'|'.join(map(_pattern, sorted(phrases, key=len, reverse=True)))})")


def _pattern(phrase: str) -> str:
    pieces = [fold(piece) for piece in phrase.strip("^…$").split("…")]
    gap = "[^,;.!?]{0,30}?" if phrase.isascii() or " " in phrase else _GAP
    body = gap.join(
        rf"(?<![a-z]){re.escape(piece)}(?![a-z])" if piece.isascii() else re.escape(piece) for piece in pieces
    )
    return (
        ("(?<![^,;。.!? ])" if phrase.startswith("^") else "")
        + body
        + ("(?![^,;。.!? ])" if phrase.endswith("$") else "")
    )
