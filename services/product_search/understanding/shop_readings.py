"""Reads a message as a shop's search box does, where the last noun says what is wanted."""

from collections.abc import Iterable

import rjieba

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Term
from product_search.index.lexicon import Token
from product_search.index.text_index import terms
from product_search.understanding.sentence import Sentence, leave_as_word

_LONGEST_ABBREVIATION = 4


def settle_shop_readings(sentence: Sentence, earlier_types: set[str], pack: Pack) -> None:
    _settle_owned_devices(sentence, pack)
    _settle_compounds(sentence)
    if earlier_types:
        _settle_fittings(sentence)
    _settle_exclusions(sentence, earlier_types, pack)
    _settle_brands(sentence, pack)


def own_wording(sentence: Sentence, pack: Pack) -> list[Token]:
    """The shopper's English words for a type, unless they are its key. Listings that use them rank higher."""
    types = [token for token in sentence.of_kind("type") if pack.matching.keywords and not token.negated]
    said = [text for token in types if (text := sentence.said(token)).isascii() and terms(text) != terms(token.value)]
    return [Token("wording", word, 0, 0) for text in said for word in text.split()]


def mark_makers(terms: Iterable[Term], sentence: Sentence) -> None:
    leads = (sentence.beside(sentence.index(model), -1, ("of", "used")) for model in sentence.of_kind("model"))
    makers = {token.value for token in leads if token.kind == "company"}
    for term in terms:
        term.of_model = term.value in makers


def _settle_owned_devices(sentence: Sentence, pack: Pack) -> None:
    """In "I have an A7III camera and need a cage", the camera only says what the model is."""
    wants_another = len(sentence.of_kind("type", "product")) > 1
    for index, token in enumerate(sentence.tokens):
        if token.kind == "type" and not any(pack.concept(key).niche for key in pack.lineage(token.value)):
            before, after = sentence.beside(index, -1), sentence.beside(index, 1, ("filler", "age", "company"))
            is_owned = before.kind == "of" and sentence.beside(index, -1, ("of",)).kind != "company"
            if (before.kind == "model" and wants_another) or (is_owned and after.kind == "model"):
                token.kind = "used"


def _settle_fittings(sentence: Sentence) -> None:
    """After a search for cages, "with a top handle" asks for a cage that has one."""
    types = sentence.of_kind("type")
    if len(types) == 1 and sentence.hints("fitted", sentence.tokens[:1]):
        _leave_as_written(types[0], sentence)


def _settle_exclusions(sentence: Sentence, earlier_types: set[str], pack: Pack) -> None:
    """A cage "without a handle" is still a cage, so the handle is ruled out as a word. A half cage is, as a type."""
    wanted = {token.value for token in sentence.of_kind("type") if not token.negated} or earlier_types
    for token in sentence.of_kind("type", "feature") if wanted else ():
        if token.negated and wanted.isdisjoint(pack.lineage(token.value)):
            leave_as_word(token)


def _settle_compounds(sentence: Sentence) -> None:
    """Of "laptop bag" and "bag for a laptop", only the bag is wanted."""
    for index, token in enumerate(sentence.tokens):
        if token.kind == "type" and not token.negated and (_modifies(sentence, index) or _is_purpose(sentence, index)):
            _leave_as_written(token, sentence)


def _leave_as_written(token: Token, sentence: Sentence) -> None:
    leave_as_word(token)
    token.value = sentence.said(token) if sentence.said(token).isascii() else token.value


def _modifies(sentence: Sentence, index: int) -> bool:
    """The noun that it modifies may be one that the pack lacks: a camera dehumidifying cabinet is no camera."""
    head = sentence.beside(index, 1, ("word", "model", "company", "feature", "of", "filler", "used"))
    if head.kind in ("type", "product") and not head.negated:
        return head.value != sentence.tokens[index].value
    following = sentence.beside(index, 1)
    return following.kind == "word" and _is_noun(following.value)


def _is_noun(word: str) -> bool:
    """Sizes and codes are not, nor are most short Latin words, which are abbreviations such as "hdmi"."""
    if word.isascii():
        return word.isalpha() and len(word) > _LONGEST_ABBREVIATION and not word.endswith(("ed", "able", "ly"))
    return rjieba.tag(word, False)[-1][1].startswith("n")


def _is_purpose(sentence: Sentence, index: int) -> bool:
    before = [each.kind for each in sentence.around(index, -1)]
    return "accessory" in before and not {"type", "word", "product"}.isdisjoint(before[before.index("accessory") :])


def _settle_brands(sentence: Sentence, pack: Pack) -> None:
    """A brand next to its own product line is one thing, and not a choice of two."""
    brands = [token for token in sentence.of_kind("company") if not token.negated]
    owners = {key for token in brands for key in pack.lineage(token.value)[1:]}
    for token in brands:
        if token.value in owners:
            token.kind = "used"
