"""Collects what is too slight to search for, yet keeps one need's pool from another's."""

from collections.abc import Iterator
from itertools import groupby, islice

from huojia.domain.pack import Pack
from huojia.text import digest
from product_search.index.lexicon import CONCEPT_KINDS
from product_search.understanding.limits import PRICE
from product_search.understanding.number_phrases import BOUNDS
from product_search.understanding.numerals import value_of
from product_search.understanding.roles import PEOPLE
from product_search.understanding.sentence import Sentence

# Cues that mean something even where they found nothing to attach to.
_STRAY_CUES = ("not", "lacks", "not_after", "measure", "unit", "first_n", *BOUNDS)
# What a verb or an adverb changes the meaning of by standing next to it.
_QUALIFIED = CONCEPT_KINDS - {"role", "company"} | {"word", "aside", "years", "limit", "measure", "aspect", "used"}


def nuances(sentence: Sentence, pack: Pack) -> list[str]:
    """Such as a stray "not", "high", or "from" a place."""
    found = {_nuance(sentence, index, pack) for index, token in enumerate(sentence.tokens) if token.kind != "used"}
    found.update(_sequence(sentence, kind, pack) for kind in ("place", "aside"))
    if len(sentence.of_kind("type")) > 1:
        found.update(_pairing(sentence, kind) for kind in ("company", "limit", "feature"))
    return sorted(found - {"", PRICE, "1"})


def qualities(sentence: Sentence, pack: Pack) -> Iterator[str]:
    """Terms of the trade that a search qualifies, as in "a short waiting period", and that no condition stands for."""
    for token in sentence.of_kind("topic", "aspect", "measure"):
        if token.value == PRICE or (token.kind == "measure" and pack.measures[token.value].background):
            continue
        index = sentence.index(token)
        before, after = sentence.beside(index, -1), list(islice(sentence.around(index, 1), 3))
        quality = next((each for each in after if each.kind in ("word", "filler") and sentence.is_quality(each)), None)
        is_denied = before.kind in ("lacks", "not")
        if (quality or is_denied) and all(each.kind != "lift" for each in after):
            yield sentence.text[(before if is_denied else token).start : (quality or token).end]


def _nuance(sentence: Sentence, index: int, pack: Pack) -> str:
    token = sentence.tokens[index]
    if meaning := pack.matching.nuance_of.get(sentence.said(token)):
        return meaning
    if token.kind == "unit" and (pack.units[token.value].of == "count" or pack.units[token.value].habitual):
        return ""
    if token.kind in _STRAY_CUES or (token.kind == "place" and token.negated):
        return token.value or token.kind
    if token.kind == "word" and not sentence.is_content(token) and not sentence.is_grammar(token):
        qualifies = not _QUALIFIED.isdisjoint(sentence.beside(index, step, ("of", "but")).kind for step in (-1, 1))
        return token.value if qualifies or token.value.isascii() or sentence.is_quality(token) else ""
    if token.kind == "filler" and token.value:
        return _count(sentence, index)
    if token.kind == "insured":
        return sentence.said(token)
    if token.kind == "aside" and sentence.beside(index, -1).kind == "worry":  # Covered for 20 years, not paying.
        return f"covers {token.value}"
    if token.kind == "from" and (origin := sentence.beside(index, 1)).kind == "place":
        return f"from {origin.value}"
    return ""


def _count(sentence: Sentence, index: int) -> str:
    """Empty if it only sums up a list: "all three kinds", or "two children" whose ages are both given."""
    low, high = value_of(sentence.tokens[index].value)
    if sentence.beside(index, 1, ("item", "used")).kind == "role":
        sums_up = high == len(sentence.of_kind("years"))
    else:
        listed = (len(sentence.of_kind(*kinds)) for kinds in (("type", "feature"), ("company",), PEOPLE))
        sums_up = sentence.hints("kinds", [sentence.beside(index, 1)]) and high <= max(listed)
    return "" if sums_up else f"{low:g}" if low == high else f"{low:g}-{high:g}"


def _pairing(sentence: Sentence, kind: str) -> str:
    """A need does not record which type each of several companies or amounts was said of."""
    tokens = [token for token in sentence.of_kind("type", kind) if not token.negated]
    kinds = [token.kind for token in tokens]
    alternate = min(kinds.count("type"), kinds.count(kind)) > 1 and len(list(groupby(kinds))) > 2
    return digest(*(token.value for token in tokens)) if alternate else ""


def _sequence(sentence: Sentence, kind: str, pack: Pack) -> str:
    """Things that are not simply listed may have different parts to play, so their order counts."""
    places = pack.concepts.get("place", {}) if kind == "place" else {}  # Where somebody lives is left as a word.
    tokens = [token for token in sentence.tokens if token.kind == kind or token.value in places]
    narrowest = {token.value for token in tokens} - {key for token in tokens for key in pack.lineage(token.value)[1:]}
    if len(narrowest) < 2:
        return ""
    between = sentence.tokens[sentence.index(tokens[0]) : sentence.index(tokens[-1])]
    return "" if all(each.kind in (kind, "and") for each in between) else digest(*(each.value for each in tokens))
