"""One spelling for text that people write in many ways."""

import hashlib
import re
import unicodedata

from opencc import OpenCC

HAN = "\u3400-\u9fff"

_simplify = OpenCC("t2s").convert
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufe00-\ufe0f\ufeff]")
_BLANKS = re.compile(r"[^\S\n]+")
_NOT_IN_KEY = re.compile(r"[^\w+]|_")
# NFKC would turn a comma between two numbers into a thousands separator, unless a space is put after it.
_CLAUSE_COMMA = re.compile(r"…|，(?!0\d\d)(?!(?<=[０-９]，)[０-９]{3}(?![０-９]))")


def fold(text: str) -> str:
    """Half-width, lower-case and simplified, with no invisible characters."""
    if not text.isascii():
        text = _CLAUSE_COMMA.sub(", ", _INVISIBLE.sub("", text)).replace("’", "'")
        text = _simplify(unicodedata.normalize("NFKC", text))
    return _BLANKS.sub(" ", text.lower()).strip()


def squeeze(folded: str) -> str:
    """Folded text without its spaces and punctuation, which is how names are compared."""
    return _NOT_IN_KEY.sub("", folded)


def digest(*parts: str | bytes) -> str:
    summed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        summed.update(len(data).to_bytes(8))
        summed.update(data)
    return summed.hexdigest()[:32]
