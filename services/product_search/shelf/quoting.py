"""Text from the catalogue or the user, made fit to show: nothing that is shown may advise or promise."""

import re
from bisect import bisect_left
from functools import lru_cache

from huojia.domain.wording import Wording

_CLAUSE_ENDS = re.compile(r"(?<=[，。；！？;!?\n])|(?<=[,.] )")


@lru_cache(8192)
def quoted(text: str, say: Wording) -> str:
    """Prose without the clauses that advise or promise."""
    if not say.promises(text):
        return text
    kept = "".join(clause for clause in _CLAUSE_ENDS.split(text) if not say.promises(clause))
    return "" if say.promises(kept) else kept


@lru_cache(8192)
def masked(text: str, say: Wording) -> str:
    """A name, or a line with names in it. It cannot lose a whole clause, so only the banned words go."""
    while say.promises(text):
        start, end = _first_banned(text, say)
        text = f"{text[:start]}…{text[end:]}"
    return text


def _first_banned(text: str, say: Wording) -> tuple[int, int]:
    """Found by bisection, because phrases are matched in a folded form whose positions are not the text's."""
    end = bisect_left(range(len(text)), True, key=lambda end: say.promises(text[:end]))
    start = bisect_left(range(end), True, key=lambda start: not say.promises(text[start:end])) - 1
    return start, end
