"""Marks what the user denies, rules out or merely worries about."""

from collections.abc import Iterable
from itertools import chain, islice, pairwise

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token
from product_search.understanding.sentence import NOTHING, Sentence

_THINGS = frozenset(
    {
        "type",
        "company",
        "condition",
        "trait",
        "activity",
        "place",
        "feature",
        "model",
        "name",
        "role",
        "position",
        "this",
    }
)
# What each cue can negate. Lacking a medical policy does not rule one out, but owning one does.
_REACH = {
    "not": _THINGS | {"word"},
    "not_after": _THINGS,
    "lacks": frozenset({"condition", "trait", "feature", "activity", "place"}),
    "owns": frozenset({"type", "company", "name"}),
}
_PASSED_OVER = frozenset(
    {"filler", "of", "and", "buy", "for", "go", "product", "item", "worry", "self", "accessory", "years", "used"}
)
_MOST_PASSED_OVER = 4


def mark_stances(sentence: Sentence, pack: Pack) -> None:
    """A cue that has done its work becomes `used`."""
    for index, token in enumerate(sentence.tokens):
        if token.kind in _REACH:
            for each in _negated_by(sentence, index):
                each.negated, token.kind = True, "used"
        elif token.kind == "worry" and sentence.beside(index, -1).kind not in ("buy", "for"):
            ahead = _scope(sentence, sentence.around(index, 1, skip=("role", "he", "she", "they")), _THINGS)
            # "One that pays for a stroke" may have the cue after the illness.
            describes = sentence.beside(index, 1, ("filler",)).kind == "of" and not sentence.has("role", "years")
            for each in ahead if not describes else _scope(sentence, sentence.around(index, -1), _THINGS):
                if each.kind == "condition":
                    each.kind = "concern"
        elif token.kind == "condition" and pack.concept(token.value).types:
            following = sentence.beside(index, 1)
            if following.kind in ("product", "type", "feature") and following.start == token.end:
                token.kind = "concern"  # "Cancer insurance" says what is covered, not what somebody has.
    _rule_out_companies_left(sentence)
    _drop_passing_companies(sentence)


def _rule_out_companies_left(sentence: Sentence) -> None:
    """In "A is too dear, is there another company?", A is not wanted."""
    for cue in sentence.of_kind("elsewhere")[-1:]:
        for token in sentence.of_kind("company"):
            token.negated |= token.clause < cue.clause


def _drop_passing_companies(sentence: Sentence) -> None:
    """In "they all buy A, but I want B", only the last clause names a wanted company. The others stay as words."""
    wanted = [token for token in sentence.of_kind("company") if not token.negated]
    if len(wanted) < 2 or sentence.has("also", "lift", "and"):
        return
    more_than_lists = {each.clause for each in sentence.tokens if each.kind not in ("company", "of", "filler")}
    for token in wanted:
        if token.clause != wanted[-1].clause and token.clause in more_than_lists:
            token.kind = "aside"


def _negated_by(sentence: Sentence, index: int) -> list[Token]:
    """What follows the cue or, if nothing does, what stands before it: "life cover, not considering"."""
    cue = sentence.tokens[index]
    reach = _REACH[cue.kind]
    ends_phrase = cue.kind == "not_after" or (
        sentence.text.startswith(" ", cue.end) and not sentence.said(cue).isascii()
    )
    behind = _scope(sentence, sentence.around(index, -1), reach - {"word"})
    if ends_phrase and (behind or cue.kind == "not_after"):
        return behind
    ahead = _scope(sentence, sentence.around(index, 1), reach)
    if ahead:
        return ahead
    following = list(islice(sentence.around(index, 1), 2))
    if cue.kind == "not" and [each.kind for each in following] == ["for", "self"]:  # "It is not for me."
        return following[1:]
    is_last = all(each.kind in _PASSED_OVER or each.kind in _REACH for each in sentence.around(index, 1))
    return behind if is_last or (cue.kind == "owns" and sentence.beside(index, -1, ("of",)) in behind) else []


def _scope(sentence: Sentence, tokens: Iterable[Token], reach: frozenset[str]) -> list[Token]:
    """The first thing that the cue meets, and those of its kind that are listed with it."""
    scope: list[Token] = []
    passed = 0
    for previous, token in pairwise(chain([NOTHING], tokens)):
        if scope and previous.kind == "of" and previous.start < token.start and token.kind != "and":
            break  # What follows "no-refund" is what it describes.
        if token.kind in reach and (not scope or token.kind == scope[0].kind):
            if token.kind != "word" or sentence.is_content(token):
                scope.append(token)
        elif scope:
            if token.kind not in ("and", "of"):
                break
        elif token.kind in _PASSED_OVER or (token.kind == "word" and not sentence.is_content(token)):
            if (passed := passed + 1) > _MOST_PASSED_OVER:
                break
        else:
            break
    return scope
