"""What no rule explained: words to search on, or the name of something that the catalogue lacks."""

import re

from huojia.domain.pack import Pack
from huojia.text import digest
from huojia.v1.need_pb2 import NAME_MATCH_UNKNOWN, Anchor
from product_search.index.lexicon import Token
from product_search.index.name_forms import is_everyday
from product_search.index.snapshot import Snapshot
from product_search.understanding.names import Named, as_typed
from product_search.understanding.numerals import value_of
from product_search.understanding.sentence import Sentence

# Cues that mean something even where they found nothing to attach to.
_STRAY_CUES = (
    "not", "lacks", "not_after", "measure", "unit", "first_n", "at_most", "below", "at_least", "at_most_after",
    "at_least_after",
)  # fmt: skip


def leftover_words(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.of_kind("word", "aside") if token.kind == "aside" or sentence.is_content(token)]


def nuances(sentence: Sentence, pack: Pack) -> list[str]:
    """What is too slight to search for, yet may tell two needs apart: a stray "not", "high", or "from" a place."""
    found = {_nuance(sentence, index, pack) for index in range(len(sentence.tokens))}
    found.update(_sequence(sentence, kind, pack) for kind in ("place", "aside", "feature"))
    return sorted(found - {""})


def _nuance(sentence: Sentence, index: int, pack: Pack) -> str:
    token = sentence.tokens[index]
    if token.kind != "used" and (meaning := pack.matching.nuance_of.get(sentence.said(token))):
        return meaning
    if token.kind == "unit" and pack.units[token.value].of == "count":
        return ""
    if token.kind in _STRAY_CUES or (token.kind == "place" and token.negated):
        return token.value or token.kind
    if token.kind == "word" and not sentence.is_content(token) and not sentence.is_grammar(token):
        return token.value
    if token.kind == "filler" and token.value and value_of(token.value) != (1, 1):  # A count: "three children".
        return str(value_of(token.value))
    if token.kind == "aside" and sentence.beside(index, -1).kind == "worry":  # Covered for 20 years, not paying.
        return f"covers {token.value}"
    if token.kind == "from" and (origin := sentence.beside(index, 1)).kind == "place":
        return f"from {origin.value}"
    return ""


def _sequence(sentence: Sentence, kind: str, pack: Pack) -> str:
    """Things that are not simply listed may have different parts to play, so their order counts."""
    places = pack.concepts.get("place", {}) if kind == "place" else {}  # Where somebody lives is left as a word.
    tokens = [token for token in sentence.tokens if token.kind == kind or token.value in places]
    if len(tokens) < 2 or (kind == "feature" and not sentence.has("also")):
        return ""
    between = sentence.tokens[sentence.index(tokens[0]) : sentence.index(tokens[-1])]
    return "" if all(each.kind in (kind, "and") for each in between) else digest(*(each.value for each in tokens))


def unknown_name(sentence: Sentence, snapshot: Snapshot, typed: str) -> Named | None:
    """A stretch that nothing explains and that is spelled, or placed, as product names are."""
    rules = snapshot.pack.names
    leftovers = len(leftover_words(sentence))
    is_search = sentence.has("role", "years", "activity")
    for first, last in _stretches(sentence, rules.typical_characters) if rules.loose else ():
        start, end = sentence.tokens[first].start, sentence.tokens[last].end
        text = sentence.text[start:end]
        following = sentence.beside(last, 1)
        heads = following.start == end and following.kind in ("type", "product")
        typical = sum(character in rules.typical_characters for character in text)
        spelled = len(text) > 2 and typical > 1 and typical * 2 >= len(text) and not is_everyday(text)
        maker = sentence.beside(first, -1)
        is_branded = maker.kind == "company" and maker.end == start
        ends_so = (is_branded or len(text) > 3) and text[-1] in rules.endings
        is_modifier = heads and not text.isascii() and len(text) > (1 if following.kind == "product" else 2)
        alone = leftovers <= last - first + 1 and not is_search
        if spelled or ends_so or (is_modifier and alone and not snapshot.text.most_together([text], 1)):
            version = re.compile(rules.version).match(sentence.text, end)
            start, end = (
                maker.start if is_branded else start,
                following.end if heads else version.end() if version else end,
            )
            anchor = Anchor(name=as_typed(sentence.text[start:end], typed), match=NAME_MATCH_UNKNOWN)
            return Named("name", text, start, end, anchor=anchor)
    return None


def _stretches(sentence: Sentence, typical: str) -> list[tuple[int, int]]:
    """Runs of touching tokens that hold an unexplained content word."""
    runs: list[list[int]] = []
    for index, token in enumerate(sentence.tokens):
        is_word = token.kind == "word" and (sentence.is_content(token) or token.end - token.start == 1)
        if is_word or (token.kind not in ("company", "name") and set(sentence.said(token)) <= set(typical)):
            if runs and sentence.tokens[runs[-1][-1]].end == token.start:
                runs[-1].append(index)
            else:
                runs.append([index])
    return [(run[0], run[-1]) for run in runs if any(sentence.tokens[index].kind == "word" for index in run)]
