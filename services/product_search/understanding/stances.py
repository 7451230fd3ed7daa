"""Marks what the user denies, rules out or merely worries about."""

from collections.abc import Iterable

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token
from product_search.understanding.sentence import Sentence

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
    "lacks": frozenset({"condition", "trait", "feature"}),
    "owns": frozenset({"type", "company", "name"}),
}
_PASSED_OVER = frozenset({"filler", "of", "and", "buy", "for", "go", "product", "item", "worry", "self", "accessory"})
_MOST_PASSED_OVER = 3


def mark_stances(sentence: Sentence, pack: Pack) -> None:
    for index, token in enumerate(sentence.tokens):
        if reach := _REACH.get(token.kind):
            ahead = [] if token.kind == "not_after" else _scope(sentence, sentence.around(index, 1), reach)
            # With nothing after it, the cue looks back: "critical illness, not considering".
            looks_back = (
                all(each.kind in _PASSED_OVER for each in sentence.around(index, 1)) or token.kind == "not_after"
            )
            behind = _scope(sentence, sentence.around(index, -1), reach - {"word"}) if looks_back and not ahead else []
            for each in ahead or behind:
                each.negated = True
        elif token.kind == "worry" and sentence.beside(index, -1).kind not in ("buy", "for"):
            for each in _scope(sentence, sentence.around(index, 1), _THINGS):
                if each.kind == "condition":
                    each.kind = "concern"
        elif token.kind == "condition" and pack.concept(token.value).types:
            following = sentence.beside(index, 1)
            if following.kind in ("product", "type", "feature") and following.start == token.end:
                token.kind = "concern"  # "Cancer insurance" says what is covered, not what somebody has.


def _scope(sentence: Sentence, tokens: Iterable[Token], reach: frozenset[str]) -> list[Token]:
    """The first thing that the cue meets, and those of its kind that are listed with it."""
    scope: list[Token] = []
    passed = 0
    for token in tokens:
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
