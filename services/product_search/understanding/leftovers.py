"""What no rule explained: words to search on, or the name of something that the catalogue lacks."""

import re

from huojia.v1.need_pb2 import NAME_MATCH_UNKNOWN, Anchor
from product_search.index.lexicon import Token
from product_search.index.name_forms import is_everyday
from product_search.index.snapshot import Snapshot
from product_search.understanding.names import Named, as_typed
from product_search.understanding.sentence import Sentence


def leftover_words(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.of_kind("word", "aside") if token.kind == "aside" or sentence.is_content(token)]


def nuances(sentence: Sentence) -> list[str]:
    """What is too slight to search for, yet may tell two needs apart: a stray "not", "high", or "from" a place."""
    found = []
    for index, token in enumerate(sentence.tokens):
        if token.kind in ("not", "lacks", "not_after", "measure", "unit") or (token.kind == "place" and token.negated):
            found.append(token.value or token.kind)
        elif token.kind == "word" and not sentence.is_content(token) and not sentence.is_grammar(token):
            found.append(token.value)
        elif token.kind == "from" and (origin := sentence.beside(index, 1)).kind == "place":
            found.append(f"from {origin.value}")
    return sorted(set(found))


def unknown_name(sentence: Sentence, snapshot: Snapshot, typed: str) -> Named | None:
    """A stretch that nothing explains and that is spelled, or placed, as product names are."""
    rules = snapshot.pack.names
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
        alone = len(leftover_words(sentence)) <= last - first + 1 and not sentence.has("role", "years", "activity")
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
