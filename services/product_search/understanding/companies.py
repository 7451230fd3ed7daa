"""People turn a company down in more ways than a list can hold, so what is said around it counts too."""

from itertools import islice

from product_search.index.lexicon import Token
from product_search.understanding.sentence import Sentence

_NEAR = 5
_DENIALS = ("not", "not_after", "lacks")


def looks_elsewhere(sentence: Sentence) -> Token | None:
    """The cue of "is there another company?", but not of "others will do too" or "no others"."""
    for cue in sentence.of_kind("elsewhere")[-1:]:
        index = sentence.index(cue)
        following = {token.kind for token in islice(sentence.around(index, 1, ("filler", "of")), 2)}
        if sentence.beside(index, -1).kind != "not" and following.isdisjoint((*_DENIALS, "also", "lift")):
            return cue
    return None


def rule_out_companies_left(sentence: Sentence) -> None:
    if cue := looks_elsewhere(sentence):
        for token in sentence.of_kind("company"):
            token.negated |= token.clause < cue.clause or sentence.index(cue) - sentence.index(token) >= _NEAR


def refuses_a_company(sentence: Sentence) -> bool:
    """One whose policy the user only owns is left out too, but that asks for no search."""
    if not any(token.negated for token in sentence.of_kind("company")):
        return False
    return sentence.has("elsewhere") or not any(sentence.owning(token) for token in sentence.of_kind("used"))


def settle_companies(sentence: Sentence) -> None:
    """Runs once every cue has found what it denies. The last word on a company stands."""
    companies = sentence.of_kind("company")
    for token in companies:
        token.negated |= _has_a_stray_denial(token, sentence)
    last_wished = {token.value for token in companies[-1:] if not token.negated and sentence.is_wished(token)}
    for token in companies[:-1]:
        if token.value in last_wished:
            token.kind = "used"


def _has_a_stray_denial(company: Token, sentence: Sentence) -> bool:
    """As in "A? Forget it" and "A, never touching it again", but not "A's plans that need no referee"."""
    index = sentence.index(company)
    near = sentence.tokens[index + 1 : index + 1 + _NEAR]
    at = next((at for at, token in enumerate(near) if token.kind in _DENIALS), None)
    if at is None or any(token.kind in ("company", "type", "product", "role") for token in near[:at]):
        return False
    cue = near[at]
    rest = list(sentence.around(sentence.index(cue), 1))
    describes = any(token.kind in ("of", "type", "product", "elsewhere", "owns") for token in rest[:3])
    refuses = cue.clause == company.clause and sentence.hints("refusal", rest[:1]) and not describes
    is_asked = sentence.only_asks(rest) or _is_either_way(cue, sentence)
    return (refuses or (cue.kind == "not_after" and at == 0)) and not is_asked and not sentence.is_wished(company)


def _is_either_way(cue: Token, sentence: Sentence) -> bool:
    """Chinese asks "good or not?" by saying the word on both sides of the "not"."""
    return sentence.text[cue.start - 1 : cue.start] == sentence.text[cue.end : cue.end + 1]
