"""Finds numerals, in digits or Chinese or both, and reads their values."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cn2an import cn2an

from product_search.index.lexicon import Token

_DIGIT = "零〇一二两三四五六七八九"
_SCALE = "十百千万亿"
_NUMERAL = re.compile(
    rf"(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d{{1,12}})(?:\.\d{{1,6}})?"
    rf"(?:[kw](?![a-z])|(?:[{_SCALE}]{{1,2}}(?:[\d{_DIGIT}](?![\d岁个年]))?){{1,3}})?"
    rf"|[{_DIGIT}]十有[{_DIGIT}]|[{_DIGIT}{_SCALE}]{{1,12}}"
)
_ROUGH = re.compile(rf"(.*?)([{_DIGIT}])([{_DIGIT}])([{_SCALE}].*)?")
_VARIANTS = str.maketrans("壹贰叁肆伍柒捌玖拾佰仟俩仨旬", "一二三四五七八九十百千两三十")
_SIX = re.compile("陆(?=[十百千万])|(?<=[十百千])陆")  # Elsewhere it is "land".
_NO_VALUE = (-1.0, -1.0)
_LETTER_SCALES = {"k": 1_000, "w": 10_000}


def numerals(folded: str) -> Iterator[Token]:
    """A run of Chinese digits may end in the start of a word, so it is also offered one character shorter."""
    folded = _SIX.sub("六", folded.translate(_VARIANTS))
    for found in _NUMERAL.finditer(folded):
        start, end = found.span()
        for stop in (end, end - 1) if end - start > 1 and not found[0].isascii() else (end,):
            if value_of(folded[start:stop]) != _NO_VALUE:
                yield Token("number", folded[start:stop], start, stop)


@lru_cache(4096)
def value_of(numeral: str) -> tuple[float, float]:
    """The least and the most that it may mean: two digits in a row, as in "two or three thousand", make a range."""
    numeral = re.sub("[,有]", "", numeral)
    if numeral.isascii():
        value = float(numeral.rstrip("kw")) * _LETTER_SCALES.get(numeral[-1], 1)
        return value, value
    rough = _ROUGH.fullmatch(numeral)
    if rough and not {rough[2], rough[3]} & set(_DIGIT[:2]):
        low, high = (_exact(rough[1] + digit + (rough[4] or "")) for digit in (rough[2], rough[3]))
        if low is not None and high is not None and low < high:
            return low, high
    exact = _exact(numeral)
    return _NO_VALUE if exact is None else (exact, exact)


def scale_of(numeral: str) -> float:
    """Zero unless the numeral is a bare "thousand" or the like."""
    return value_of(numeral)[0] if len(numeral) == 1 and numeral in _SCALE[1:] else 0


def _exact(numeral: str) -> float | None:
    try:
        return float(cn2an(_DIGIT[2] + numeral if numeral[0] in _SCALE[1:] else numeral, "smart"))
    except (ValueError, KeyError, IndexError):
        return None
