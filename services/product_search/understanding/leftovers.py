"""What no rule explained: words to search on, and nuances that only keep one need's pool from another's."""

from huojia.domain.pack import Pack
from huojia.text import digest
from product_search.index.lexicon import CONCEPT_KINDS, Token
from product_search.understanding.limits import PRICE
from product_search.understanding.number_phrases import BOUNDS
from product_search.understanding.numerals import value_of
from product_search.understanding.sentence import Sentence

# Cues that mean something even where they found nothing to attach to.
_STRAY_CUES = ("not", "lacks", "not_after", "measure", "unit", "first_n", *BOUNDS)
# What a verb or an adverb changes the meaning of by standing next to it.
_QUALIFIED = CONCEPT_KINDS - {"role", "company"} | {"word", "aside", "years", "limit", "measure", "aspect", "used"}


def leftover_words(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if token.kind == "aside" or sentence.is_loose_word(token)]


def nuances(sentence: Sentence, people: int, pack: Pack) -> list[str]:
    """What is too slight to search for, yet may tell two needs apart: a stray "not", "high", or "from" a place."""
    found = {_nuance(sentence, index, pack) for index, token in enumerate(sentence.tokens) if token.kind != "used"}
    found.update(_sequence(sentence, kind, pack) for kind in ("place", "aside"))
    # "Two children" says more than "children", unless both are described.
    return sorted(found - {"", PRICE, "1", str(people)})


def _nuance(sentence: Sentence, index: int, pack: Pack) -> str:
    token = sentence.tokens[index]
    if meaning := pack.matching.nuance_of.get(sentence.said(token)):
        return meaning
    if token.kind == "unit" and pack.units[token.value].of == "count":
        return ""
    if token.kind in _STRAY_CUES or (token.kind == "place" and token.negated):
        return token.value or token.kind
    if token.kind == "word" and not sentence.is_content(token) and not sentence.is_grammar(token):
        qualifies = not _QUALIFIED.isdisjoint(sentence.beside(index, step, ("of", "but")).kind for step in (-1, 1))
        return token.value if qualifies or sentence.is_quality(token) else ""
    if token.kind == "filler" and token.value and not sentence.hints("kinds", sentence.tokens[index + 1 : index + 2]):
        return "-".join(f"{each:g}" for each in dict.fromkeys(value_of(token.value) or ()))  # A count.
    if token.kind == "aside" and sentence.beside(index, -1).kind == "worry":  # Covered for 20 years, not paying.
        return f"covers {token.value}"
    if token.kind == "from" and (origin := sentence.beside(index, 1)).kind == "place":
        return f"from {origin.value}"
    return ""


def _sequence(sentence: Sentence, kind: str, pack: Pack) -> str:
    """Things that are not simply listed may have different parts to play, so their order counts."""
    places = pack.concepts.get("place", {}) if kind == "place" else {}  # Where somebody lives is left as a word.
    tokens = [token for token in sentence.tokens if token.kind == kind or token.value in places]
    narrowest = {token.value for token in tokens} - {key for token in tokens for key in pack.lineage(token.value)[1:]}
    if len(narrowest) < 2:
        return ""
    between = sentence.tokens[sentence.index(tokens[0]) : sentence.index(tokens[-1])]
    return "" if all(each.kind in (kind, "and") for each in between) else digest(*(each.value for each in tokens))
