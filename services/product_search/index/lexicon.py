"""The words that a pack and a catalogue know, and where they occur in a text."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import get_args

from ahocorasick_rs import AhoCorasick

from huojia.domain.pack import Kind, Pack
from huojia.text import fold

Meaning = tuple[str, str]  # A kind and a value.

CONCEPT_KINDS = frozenset(get_args(Kind))


@dataclass(slots=True)
class Token:
    """`kind` is a concept's kind, a cue's name, or one of measure, unit, aspect, number, model, name, word and stop."""

    kind: str
    value: str
    start: int
    end: int
    clause: int = 0
    negated: bool = False


Chain = tuple[float, int, Token | None, "Chain | None"]  # Score, end, last token, and the chain before it.


class Lexicon:
    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self.meanings = meanings
        self._by_pattern = list(meanings.values())
        self._matcher = AhoCorasick(list(meanings))

    def matches(self, folded: str) -> list[Token]:
        """Every occurrence, overlapping or not. A Latin word matches only whole."""
        return [
            Token(*self._by_pattern[pattern], start, end)
            for pattern, start, end in self._matcher.find_matches_as_indexes(folded, overlapping=True)
            if not (_joins(folded, start) or _joins(folded, end))
        ]

    def read(self, folded: str) -> list[Token]:
        return best_cover(self.matches(folded))


def best_cover(candidates: Iterable[Token]) -> list[Token]:
    """The tokens that explain the text best without overlapping, in order. Long ones count for more."""
    chains: list[Chain] = [(0, 0, None, None)]  # Ever later and ever better.
    for token in sorted(candidates, key=lambda token: token.end):
        at = len(chains) - 1
        while chains[at][1] > token.start:
            at -= 1
        # A dictionary word outweighs the single characters in it, and yields to any longer term of the pack.
        score = chains[at][0] + (3 if token.kind == "word" else (token.end - token.start) ** 2)
        if score > chains[-1][0]:
            chains.append((score, token.end, token, chains[at]))
    chosen = []
    chain: Chain | None = chains[-1]
    while chain and chain[2]:
        chosen.append(chain[2])
        chain = chain[3]
    return chosen[::-1]


def concept_words(pack: Pack) -> dict[str, Meaning]:
    """Where two concepts claim a word, a topic yields: it only matters to the glossary."""
    kinds = sorted(pack.concepts, key=lambda kind: kind != "topic")
    return {
        spelling: (kind, key)
        for kind in kinds
        for key, concept in pack.concepts[kind].items()
        for word in (key, *concept.words)
        for spelling in _spellings(fold(word))
    }


def shopper_words(pack: Pack, vocabulary: Mapping[str, Meaning]) -> dict[str, Meaning]:
    """Everything that a message may contain. Later sources win a word."""
    concepts = concept_words(pack)
    sources: list[tuple[str, str, Iterable[str]]] = [
        ("filler", "", pack.cues.get("filler", ())),
        *((kind, value, [word]) for word, (kind, value) in concepts.items() if kind == "topic"),
        *(("aspect", key, aspect.words) for key, aspect in pack.aspects.items()),
        *((cue, "", words) for cue, words in pack.cues.items() if cue != "filler"),
        *(("position", " ".join(map(str, places)), [word]) for word, places in pack.positions.items()),
        *(("unit", key, unit.words) for key, unit in pack.units.items()),
        *(("measure", key, measure.words) for key, measure in pack.measures.items()),
    ]
    grammar = {fold(word): (kind, value) for kind, value, words in sources for word in words if word.strip()}
    grammar = dict.fromkeys(_signal_words(pack, Lexicon(grammar)), ("filler", "")) | grammar
    return {**vocabulary, **grammar, **{word: meaning for word, meaning in concepts.items() if meaning[0] != "topic"}}


def _signal_words(pack: Pack, grammar: Lexicon) -> Iterator[str]:
    """A signal's words are no leftovers. Those that the grammar explains are left to it, so no cue is hidden."""
    for phrase in (phrase for phrases in pack.signals.values() for phrase in phrases):
        for piece in map(fold, phrase.strip("^$").replace("§", "…").split("…")):
            if sum(token.end - token.start for token in grammar.read(piece)) < len(piece.replace(" ", "")):
                yield piece


def _spellings(word: str) -> Iterator[str]:
    if word:
        yield word
    if len(word) > 2 and _is_letter(word[-1]):
        yield word[:-1] + "ies" if word[-1] == "y" and word[-2] not in "aeo" else word + "s"
        if word.endswith(("s", "x", "ch", "sh")):
            yield word + "es"


def _joins(text: str, at: int) -> bool:
    return 0 < at < len(text) and "a" <= text[at] <= "z" and "a" <= text[at - 1] <= "z"


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z"
