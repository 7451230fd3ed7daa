"""Marks what the user denies, rules out or merely worries about."""

from collections.abc import Sequence
from itertools import chain, islice, pairwise

from huojia.domain.pack import Pack
from product_search.index.lexicon import CONCEPT_KINDS, Token
from product_search.understanding.companies import rule_out_companies_left, settle_companies
from product_search.understanding.sentence import NOTHING, Sentence

_THINGS = frozenset({*CONCEPT_KINDS, "model", "name", "position", "this"}) - {"topic"}
# What each cue can negate. Lacking a medical policy does not rule one out, but owning one does.
_REACH = {
    "not": _THINGS | {"word"},
    "not_after": _THINGS,
    "lacks": frozenset({"condition", "trait", "feature", "activity", "place"}),
    "lacks_after": frozenset({"condition", "trait"}),
    "owns": frozenset({"type", "company", "name"}),
}
_PASSED_OVER = frozenset(
    {
        "filler",
        "of",
        "and",
        "buy",
        "for",
        "go",
        "product",
        "item",
        "worry",
        "self",
        "accessory",
        "from",
        "years",
        "used",
    }
)
# A verdict may come some way after its subject: "life cover is too dear, so no".
_PASSED_OVER_BACKWARDS = _PASSED_OVER | {"also", "but", "cheapest", "continue"}
_MOST_PASSED_OVER = 4
_LONGEST_EXCEPTION = 12
_LIFTABLE = ("feature", "company", "activity")
_MIXED_IN_LISTS = ("condition", "feature", "type")


def mark_stances(sentence: Sentence, pack: Pack) -> None:
    """A cue that has done its work becomes `used`."""
    rule_out_companies_left(sentence)
    for index, token in enumerate(sentence.tokens):
        if token.kind == "not" and (second := _cancelling(sentence, index)):
            token.kind = second.kind = "used"
        elif token.kind in _REACH:
            for each in _negated_by(sentence, index):
                each.negated, token.kind = True, "used"
        elif token.kind == "product" and sentence.hints("covering", [token]):
            if (covered := sentence.beside(index, 1, ("filler",))).kind == "condition":
                covered.kind = "concern"
        elif token.kind == "worry":
            for each in _worried_about(sentence, index, pack):
                if each.kind == "condition":
                    each.kind = "concern"
        elif token.kind == "condition" and pack.concept(token.value).types and _says_what_is_covered(sentence, index):
            token.kind = "concern"
        elif token.kind in ("also", "lift"):
            for each in _conceded(sentence, index):
                each.kind, each.negated, token.kind = "lifted", False, "lift"
    settle_companies(sentence)


def _says_what_is_covered(sentence: Sentence, index: int) -> bool:
    """ "Cancer insurance" does not say what somebody has."""
    token, following = sentence.tokens[index], sentence.beside(index, 1)
    is_a_heading = sentence.hints("regarding", [sentence.beside(index, 1, ("condition", "and"))])
    is_had = sentence.hints("having", [sentence.beside(index, -1, ("condition", "and"))])
    is_modifier = following.kind in ("product", "type", "feature") and following.start == token.end
    return is_modifier or (is_a_heading and not is_had)


def _conceded(sentence: Sentence, index: int) -> list[Token]:
    """What "without it is fine too" and "it doesn't matter" take off, unlike "anything that has it will do"."""
    cue, subject = sentence.tokens[index], sentence.beside(index, -1, ("of", "product", "type"))
    if cue.kind == "also":
        is_conceded = subject.negated and subject.kind in _LIFTABLE and sentence.hints("concession", [cue])
    else:
        is_kept = sentence.hints("keeping", sentence.around(index, -1, ("filler",)))
        is_conceded = subject.kind == "feature" and not (subject.negated or is_kept)
    return [subject] if is_conceded else []


def _worried_about(sentence: Sentence, index: int, pack: Pack) -> list[Token]:
    # "One that pays for a stroke" may have the cue after the illness.
    if sentence.beside(index, 1, ("filler",)).kind == "of" and not sentence.has("role", "years"):
        return _scope(sentence, index, -1, _THINGS)
    ahead = _scope(sentence, index, 1, _THINGS, skip=("role", "he", "she", "they"))
    if sentence.beside(index, -1).kind in ("buy", "for"):  # "Buy one that covers diabetes" is said by a diabetic.
        return [token for token in ahead if pack.concept(token.value).types]
    return ahead


def _cancelling(sentence: Sentence, index: int) -> Token | None:
    """The second "not" of "except for A, I want no others", which leaves A wanted."""
    cue, is_about_others = sentence.tokens[index], False
    for token in sentence.tokens[index + 1 : index + _LONGEST_EXCEPTION] if sentence.hints("exception", [cue]) else ():
        is_about_others |= token.kind == "elsewhere"
        is_refusal = token.kind in ("not", "not_after") and not sentence.hints("exception", [token])
        if is_refusal and (token.clause == cue.clause or is_about_others):
            return None if sentence.beside(sentence.index(token), 1).kind in _THINGS else token
    return None


def _negated_by(sentence: Sentence, index: int) -> list[Token]:
    """What follows the cue or, if nothing does, what stands before it: "life cover, not considering"."""
    cue = sentence.tokens[index]
    reach = _REACH[cue.kind]
    behind = _scope(sentence, index, -1, reach - {"word"})
    if sentence.hints("conditional", [sentence.beside(index, 1)]):  # "If he can't buy it, what about cancer cover?"
        return [token for token in behind if token.kind != "role"]
    ends_phrase = sentence.text.startswith(" ", cue.end) and not sentence.said(cue).isascii()  # In Chinese.
    if cue.kind in ("not_after", "lacks_after") or (behind and ends_phrase):
        return behind
    if ahead := _scope(sentence, index, 1, reach):
        return ahead
    following = list(islice(sentence.around(index, 1, ("used",)), 2))
    if cue.kind == "lacks" and [each.kind for each in following] == ["for", "role"]:
        return following[-1:]
    is_a_persons = cue.kind == "not" and [each.kind for each in following] in (["for", "self"], ["years"])
    if is_a_persons and not (behind and behind[0].kind != "role" and following[-1].kind == "self"):
        return following[-1:]  # "It is not for me", and "not 65 but 75", unlike "that one, don't show me".
    return behind if _is_a_verdict(sentence, index, behind) else []


def _is_a_verdict(sentence: Sentence, index: int, behind: list[Token]) -> bool:
    """Whether a cue with nothing to deny after it is about what went before."""
    cue, rest = sentence.tokens[index], {token.kind for token in sentence.around(index, 1)}
    if cue.kind == "owns":
        before = list(sentence.around(index, -1))
        if sentence.hints("disposal", before) and sentence.hints("anew", before):  # "I want to get it bought"
            return False
        if sentence.beside(index, -1, ("of",)) in behind:
            return True
    describes = cue.kind != "owns" and "of" in rest and "limit" not in rest  # "One that needs no receipts"
    is_asked = sentence.only_asks(list(sentence.around(index, 1)))
    return rest <= {*_PASSED_OVER, *_REACH, "limit"} and not (describes or is_asked)


def _scope(sentence: Sentence, index: int, step: int, reach: frozenset[str], skip: Sequence[str] = ()) -> list[Token]:
    """The first thing that the cue meets, and those that are listed with it."""
    scope: list[Token] = []
    is_list, passed, passable = False, 0, _PASSED_OVER if step > 0 else _PASSED_OVER_BACKWARDS
    for previous, token in pairwise(chain([NOTHING], sentence.around(index, step, skip))):
        if scope and previous.kind == "of" and previous.start < token.start and token.kind != "and":
            break  # What follows "no-refund" is what it describes.
        if not scope and _ends_the_reach(sentence, previous, token, step):
            break
        is_like = not scope or token.kind == scope[0].kind or (is_list and token.kind in _MIXED_IN_LISTS)
        if token.kind in reach and is_like:
            if token.kind != "word" or sentence.is_content(token):
                scope.append(token)
        elif scope:
            is_list |= token.kind == "and"
            if token.kind not in ("and", "of"):
                break
        elif token.kind in passable or (token.kind == "word" and not sentence.is_content(token)):
            if (passed := passed + 1) > _MOST_PASSED_OVER:
                break
        else:
            break
    return scope


def _ends_the_reach(sentence: Sentence, previous: Token, token: Token, step: int) -> bool:
    """A new wish does, going forwards. Going backwards, so do the end of a question and "the car's"."""
    if step > 0:
        return token.kind in ("filler", "buy") and sentence.hints("anew", [token])
    return sentence.hints("conditional", [token]) or (previous.kind == "of" and token.kind == "word")
