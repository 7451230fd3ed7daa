"""Recognises the name of a product that the catalogue lacks."""

import re

from huojia.domain.pack import Names
from huojia.v1.need_pb2 import NAME_MATCH_UNKNOWN, Anchor
from product_search.index.name_forms import is_everyday
from product_search.index.snapshot import Snapshot
from product_search.understanding.names import Named, as_typed
from product_search.understanding.sentence import Sentence


def unknown_name(sentence: Sentence, snapshot: Snapshot, typed: str, *, is_choosing: bool) -> Named | None:
    """A stretch that nothing explains and that is spelled, or placed, as product names are.

    Somebody who is choosing names no product, but may name a thing to insure that nothing on the shelf mentions.
    """
    rules = snapshot.pack.names
    leftovers, says_more = len(sentence.leftovers()), sentence.has("role", "years", "activity")
    if is_choosing and (
        says_more or sentence.has("type", "company", "feature", "condition", "trait", "number", "place")
    ):
        return None
    for first, last in _stretches(sentence, rules.typical_characters) if rules.loose else ():
        start, end = sentence.tokens[first].start, sentence.tokens[last].end
        text, maker, head = sentence.text[start:end], sentence.beside(first, -1), sentence.beside(last, 1)
        is_branded = maker.kind == "company" and maker.end == start
        has_head = head.kind in ("type", "product") and head.start == end
        is_modifier = has_head and not text.isascii() and len(text) > (1 if head.kind == "product" else 2)
        is_all = leftovers <= last - first + 1 and not says_more
        is_placed_so = is_modifier and is_all and not snapshot.text.most_together([text], 1)
        if is_choosing:
            is_a_name = is_placed_so and sentence.is_noun(sentence.tokens[first])
        else:
            is_a_name = is_placed_so or _is_spelled_as_a_name(text, is_branded, rules)
        if is_a_name:
            version = re.compile(rules.version).match(sentence.text, end)
            start = maker.start if is_branded else start
            end = head.end if has_head else version.end() if version else end
            anchor = Anchor(name=as_typed(sentence.text[start:end], typed), match=NAME_MATCH_UNKNOWN)
            return Named("name", text, start, end, anchor=anchor)
    return None


def _is_spelled_as_a_name(text: str, is_branded: bool, rules: Names) -> bool:
    typical = sum(character in rules.typical_characters for character in text)
    is_coined = len(text) > 2 and typical > 1 and typical * 2 >= len(text) and not is_everyday(text)
    return is_coined or (text[-1] in rules.endings and (is_branded or len(text) > 3))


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
