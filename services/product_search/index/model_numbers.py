"""Model numbers, which match whole and in one spelling: A7 III, a7iii and A7M3 are one, and A7II is another."""

import re
from collections.abc import Iterator
from functools import lru_cache

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token

_SHAPES = (r"(?:[a-z]-)?[a-z]+\d[a-z0-9]*", r"[a-z]{1,4}-\d[a-z0-9]*", r"\d{1,4}d(?:(?:mark|mk)?(?:i{2,3}|iv|\d))?")
_ROMAN = "(?:i{2,3}|iv|vi{0,2})(?![a-z0-9]|-[a-z])"
_GENERATION = re.compile(rf" ?(?:mark|mk)\.? ?(?:{_ROMAN}|[2-7](?![a-z0-9]))| {_ROMAN}")
_ANOTHER_GENERATION = re.compile(rf"(?: ?[/,&、] ?| | and | or )(?:(?:mark|mk) ?)?({_ROMAN})")
_ENDS_IN_ROMAN = re.compile(f"{_ROMAN}$")
_MARK = re.compile(r"(?<=.)(?:mark|mk)\.?(?:([2-7])|(?=[iv]))")
_NUMERALS = dict(zip("234567", ("ii", "iii", "iv", "v", "vi", "vii"), strict=True))


def model_numbers(folded: str, pack: Pack) -> Iterator[Token]:
    if not pack.matching.model_numbers:
        return
    spellings = tuple(pack.matching.model_spellings.items())
    finder, end = _finder(*pack.matching.model_patterns), 0
    while found := finder.search(folded, end):
        for written, start, end in _generations(found, folded):
            if model := _spelled(written, spellings):
                yield Token("model", model, start, end)


@lru_cache(16)
def _finder(*own: str) -> re.Pattern[str]:
    """A maker's prefix, as in DMC-GH4, is no part of the model."""
    shapes = "|".join(f"(?:{shape})" for shape in (*own, *_SHAPES))
    return re.compile(f"(?<![a-z0-9])(?:[a-z]{{2,4}}-(?=[a-z]))??({shapes})(?![a-z0-9])")


def _generations(found: re.Match[str], folded: str) -> Iterator[tuple[str, int, int]]:
    """RX100 III IV V is three models."""
    body, (start, end) = found[1], found.span()
    mark = _GENERATION.match(folded, end)
    if not mark or _ENDS_IN_ROMAN.search(body):
        yield body, start, end
        return
    yield body + mark[0], start, mark.end()
    while mark := _ANOTHER_GENERATION.match(folded, mark.end()):
        yield body + mark[1], *mark.span(1)


@lru_cache(16384)
def _spelled(written: str, spellings: tuple[tuple[str, str], ...]) -> str:
    model = _MARK.sub(lambda mark: _NUMERALS.get(mark[1], ""), re.sub("[- ]", "", written))
    for pattern, replacement in spellings:
        model = re.sub(pattern, replacement, model)
    return model.upper()
