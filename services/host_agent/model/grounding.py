"""Checks a model's reply against the cards and the user's words. In doubt it objects, since the template will do.

No list could hold every false thing that a model might say, so the check lists what it may say instead.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from cn2an import an2cn

from host_agent.model.figures import Figure, FigureReader
from host_agent.model.tools import card_summary
from huojia.domain.wording import Wording
from huojia.text import HAN, fold
from huojia.v1.need_pb2 import Need
from huojia.v1.shelf_pb2 import ProductShelfResult, ShelfCard

Phrase = tuple[str, ...]  # Of words; in Chinese, of characters.

_MOST_CHARACTERS = 800
_MOST_CLAUSES = 30
_NOT_PROSE = re.compile(r"[{}<>`\[\]\\]|://|\w@\w|\w\.[a-z]{2,}\b|[a-z]_[a-z]")
_LIST_MARK = re.compile(r"^\s*\d{1,2}[.)、](?!\d)", re.MULTILINE)
# Not at "、", since a denial covers the whole list that follows it.
_CLAUSE_ENDS = re.compile(r"[。!?;\n]|[.,](?!\d)")
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")
_NAME = re.compile("[\ue000-\ue0ff]")  # Private characters stand for the cards' names, which may hold anything.
_FIRST_NAME = 0xE000
# Below this, a figure is a price only where the cards give it as one. Larger sums are often written with no unit.
_LARGE_SUM = 10_000


class Grounds:
    """What a reply may draw on."""

    def __init__(
        self, message: str, need: Need, result: ProductShelfResult, say: Wording, figures: FigureReader
    ) -> None:
        self._say = say
        self._figures = figures
        self._cards = result.shelf_cards
        self._users_figures = list(figures(fold(message)))
        self._users_words = [*need.words, *need.unwanted_words]
        self._conditions = [*result.applied_conditions, *result.unapplied_conditions]
        prompts = say.pack.prompts
        counts = [form for count in range(1, len(self._cards) + 1) for form in (str(count), an2cn(count))]
        self._count = re.compile(
            rf"(?<![\d.,$¥€£])(?:{'|'.join(counts) or '$^'}) ?(?:{'|'.join(map(re.escape, prompts.counted))})"
        )
        self._ordinary = self._phrases([*prompts.ordinary, *prompts.addressing, *result.confirm_needed])

    def objection(self, reply: str) -> str | None:
        """Why the reply may not be shown."""
        text = self._with_names_marked(fold(_LIST_MARK.sub("", reply)))
        clauses = [clause for clause in _CLAUSE_ENDS.split(text) if _WORD.search(clause) or _NAME.search(clause)]
        if not clauses or len(reply) > _MOST_CHARACTERS or len(clauses) > _MOST_CLAUSES:
            return "it is empty or too long"
        if _NOT_PROSE.search(text):
            return "it holds markup, a tool call or an address"
        if self._say.promises(reply) or _has_any(self._say.pack.prompts.advice, text):
            return "it advises or promises"
        return next(self._unfounded(clauses), None)

    def _unfounded(self, clauses: Iterable[str]) -> Iterator[str]:
        """A clause is about the products that were named last, or else about them all, and must hold for each."""
        subjects = list(self._cards)
        for clause in (self._count.sub(" ", each) for each in clauses):
            subjects = [self._cards[ord(mark) - _FIRST_NAME] for mark in _NAME.findall(clause)] or subjects
            addresses_user = not _NAME.search(clause) and _has_any(self._say.pack.prompts.addressing, clause)
            said = _words(self._figures.without(clause))
            for card in subjects or [ShelfCard()]:
                if not all(self._has_figure(card, each, addresses_user) for each in self._figures(clause)):
                    yield "it has a figure that the cards do not"
                if rest := _unexplained(said, self._allowed(card, addresses_user)):
                    yield f"“{' '.join(rest)}” is not in the cards"
            if self._coins_a_name(clause):
                yield "it makes a product's name of the user's words"

    def _with_names_marked(self, text: str) -> str:
        text = _NAME.sub("", text)
        for at, card in sorted(enumerate(self._cards), key=lambda each: -len(each[1].product_name)):
            text = text.replace(fold(card.product_name), chr(_FIRST_NAME + at))
        return text

    def _allowed(self, card: ShelfCard, addresses_user: bool) -> set[Phrase]:
        """A card's statements count only whole, so that a reply cannot drop a denial or a qualification."""
        texts = [*_facts(card), *self._type_words(card), *_words(fold(card.price_range_text))]
        if addresses_user:
            texts += [*self._users_words, *self._conditions]
        return self._ordinary | self._phrases(texts)

    def _type_words(self, card: ShelfCard) -> Iterator[str]:
        for key in filter(None, self._say.pack.lineage(card.product_type)):
            concept = self._say.pack.concept(key)
            yield from (key, *concept.words, *concept.label.values())

    def _coins_a_name(self, clause: str) -> bool:
        types = [fold(word) for card in self._cards for word in self._type_words(card)]
        return _has_any(
            (f"{word}{gap}{kind}" for word in self._users_words for gap in ("", " ") for kind in types), clause
        )

    def _has_figure(self, card: ShelfCard, figure: Figure, addresses_user: bool) -> bool:
        given = list(self._figures(fold("\n".join(_facts(card)))))
        given += [Figure(each.value, "money") for each in given if _is_large(each.value)]
        if card.HasField("price"):
            given.append(Figure(card.price, "money"))
        if addresses_user:
            given += [Figure(each.value, each.unit or figure.unit) for each in self._users_figures]
        if figure.unit:
            return figure in given
        return figure.value in (each.value for each in given)

    def _phrases(self, texts: Iterable[str]) -> set[Phrase]:
        clauses = (clause for text in texts for clause in _CLAUSE_ENDS.split(fold(text)))
        return {_words(self._figures.without(clause)) for clause in clauses}


def _facts(card: ShelfCard) -> Sequence[str]:
    return [text for key, text in card_summary(card).items() if key != "name"]


def _words(folded: str) -> Phrase:
    return tuple(_WORD.findall(folded))


def _unexplained(words: Phrase, allowed: set[Phrase]) -> Phrase:
    """What is left after the longest start that is made of allowed phrases."""
    ends = [0]
    for end in range(1, len(words) + 1):
        if any(words[start:end] in allowed for start in reversed(ends)):
            ends.append(end)
    return words[ends[-1] :]


def _has_any(phrases: Iterable[str], text: str) -> bool:
    found = (each for each in map(fold, phrases) if each in text)
    return any(re.search(rf"(?<![a-z]){re.escape(each)}(?![a-z])", text) for each in found)


def _is_large(value: float | str) -> bool:
    return isinstance(value, float) and value >= _LARGE_SUM
