"""Model numbers, which match whole and in one spelling: A7 III, a7iii and A7M3 are one, and A7II is another."""

import re
from collections.abc import Iterator

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token

_MODEL = re.compile(
    r"""(?<![a-z0-9])
    (?: (?:[a-z]{2,4}-(?=[a-z]))? (?P<body> (?:[a-z]-)?[a-z]+\d[a-z0-9]* | [a-z]{1,4}-\d[a-z0-9]* )
      | (?P<numbered> \d{1,4}d ) )
    (?P<mark> \ (?:mark\ ?|mk\ ?)? (?:[rs]?i{2,3}|iv|vi?) | \ (?:mark|mk)\ ?\d )?
    (?![a-z0-9])""",
    re.VERBOSE,
)


def model_numbers(folded: str, pack: Pack) -> Iterator[Token]:
    if not pack.matching.model_numbers:
        return
    for found in _MODEL.finditer(folded):
        model = re.sub("[- ]", "", (found["body"] or found["numbered"]) + (found["mark"] or ""))
        for written, meant in pack.matching.model_spellings.items():
            model = re.sub(written, meant, model)
        yield Token("model", model.upper(), *found.span())
