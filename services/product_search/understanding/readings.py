"""Settles the words whose meaning depends on their neighbours."""

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token
from product_search.understanding.sentence import Sentence


def settle_readings(sentence: Sentence, pack: Pack) -> None:
    _settle_places(sentence, pack)
    if pack.matching.keywords:
        _settle_compounds(sentence)
    wanted = {token.value for token in sentence.of_kind("type") if not token.negated}
    for token in sentence.of_kind("type"):
        if token.negated and token.value in wanted:  # "I own one policy, and want another."
            token.kind = "used"


def _settle_places(sentence: Sentence, pack: Pack) -> None:
    """A place is a destination only if somebody travels. Otherwise it may be where they live, and is left as a word."""
    places = sentence.of_kind("place")
    if not places or not pack.matching.travel:
        return
    travel_types = pack.concept(pack.matching.travel).types
    travels = sentence.has("activity") or any(token.value in travel_types for token in sentence.of_kind("type"))
    for place in places:
        cue = sentence.beside(sentence.tokens.index(place), -1, ("filler", "place", "and"))
        if not travels and cue.kind == "go":
            cue.kind, cue.value, travels = "activity", pack.matching.travel, True
        elif not travels and not any(pack.concept(key).types for key in pack.lineage(place.value)):
            _leave_as_word(place)


def _settle_compounds(sentence: Sentence) -> None:
    """Of "laptop bag" and "bag for a laptop", only the bag is wanted."""
    for index, token in enumerate(sentence.tokens):
        if token.kind == "type" and not token.negated:
            modifies = sentence.beside(index, 1, ("word", "model", "company", "of")).kind == "type"
            before = [each.kind for each in sentence.around(index, -1)]
            if modifies or ("accessory" in before and {"type", "word"} & set(before[before.index("accessory") :])):
                _leave_as_word(token)


def _leave_as_word(token: Token) -> None:
    token.kind = "word"
    token.value = token.value.lower()
