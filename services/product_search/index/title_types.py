"""Reads what a product is from a shop's title, which also names what it fits, holds and comes with."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token

_NUMBER = re.compile(r"(?<= )\d[\d.]*(?= )")
# After a title has said what the product is, these begin its details.
_DETAILS = re.compile(rf"[,;(|+]| [-–] |{_NUMBER.pattern}")
_JOINERS = (" and ", " & ")
_WORD = re.compile(r"(?<= )[a-z]{3,}\b")
_PLAIN = re.compile(r" [a-z -]+ ")  # Words with no figures among them.
_NUMBERS_OF_A_SPECIFICATION = 3


@dataclass(frozen=True, slots=True)
class Head:
    types: list[str]  # Empty for a "camera accessory", which is no camera.
    # An unknown word follows, which may be the real noun: "laptop roller".
    doubtful: bool = False


def before_purpose(tokens: Iterable[Token]) -> list[Token]:
    """A cable clamp for a cage is no cage."""
    return list(takewhile(lambda token: token.kind != "accessory", tokens))


def head_of(tokens: Sequence[Token], folded: str, written: str, pack: Pack) -> Head | None:
    """The last noun of the first phrase that has one: a monitor cable is a cable, and "Laptop, 1 TB SSD" a laptop."""
    named = [token for token in before_purpose(tokens) if token.kind in ("type", "product")]
    categories = _categories(named, folded, written, pack)
    # Deep in a specification, a type is a component.
    early = [token for token in named if len(_NUMBER.findall(folded, 0, token.start)) < _NUMBERS_OF_A_SPECIFICATION]
    nouns = _without_generic([token for token in categories if not _is_generic(token, pack)] or early, folded, pack)
    if not nouns:
        return None
    heads = nouns[:1]
    for token, following in pairwise(nouns):
        if not _together(token, following, folded):
            break
        heads = [*heads, following] if folded[token.end : following.start] in _JOINERS else [following]
    types = [token.value for token in heads if token.kind == "type"]
    has_rival = _is_generic(heads[-1], pack) and heads[-1] is not nouns[-1]
    return Head(types, doubtful=has_rival or (heads[-1] not in categories and _runs_on(heads[-1], tokens, folded)))


def _categories(named: list[Token], folded: str, written: str, pack: Pack) -> list[Token]:
    """A device among an accessory's details is what it fits: "lens cap Black Digital camera"."""
    found: list[Token] = []
    for token in named:
        in_details = found and _is_accessory(found[-1], pack) and _PLAIN.fullmatch(folded, found[-1].end, token.start)
        if _is_category(folded[token.start : token.end], written) and (not in_details or _is_accessory(token, pack)):
            found.append(token)
    return found


def _is_category(noun: str, written: str) -> bool:
    """Feeds put the category in lower or sentence case among capitalised details: "Dome camera Indoor Desk"."""
    return not written.islower() and (noun in written or (" " in noun and noun.capitalize() in written))


def _is_accessory(token: Token, pack: Pack) -> bool:
    return any(pack.concept(key).niche for key in pack.lineage(token.value))


def _without_generic(nouns: list[Token], folded: str, pack: Pack) -> list[Token]:
    """A generic type yields to any other of its phrase: "gamepad PC"."""
    others = [token for token in nouns if not _is_generic(token, pack)]
    return [token for token in nouns if token in others or not any(_together(token, each, folded) for each in others)]


def _is_generic(token: Token, pack: Pack) -> bool:
    return pack.concept(token.value).generic


def _together(one: Token, other: Token, folded: str) -> bool:
    return not _DETAILS.search(folded, min(one.end, other.end), max(one.start, other.start))


def _runs_on(head: Token, tokens: Sequence[Token], folded: str) -> bool:
    details = _DETAILS.search(folded, head.end)
    purpose = next((token.start for token in tokens if token.kind == "accessory"), len(folded))
    words = _WORD.finditer(folded, head.end, min(purpose, details.start() if details else purpose))
    return any(not any(token.start <= word.start() < token.end for token in tokens) for word in words)
