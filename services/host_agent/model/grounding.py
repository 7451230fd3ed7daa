"""Checks a model's reply against the cards and the user's words. In doubt it objects, since the template will do."""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator

from host_agent.model.figures import FigureReader
from host_agent.model.tools import card_summary
from huojia.domain.wording import Wording
from huojia.text import HAN, fold, squeeze
from huojia.v1.need_pb2 import NAME_MATCH_GENERIC, Need
from huojia.v1.shelf_pb2 import ProductShelfResult, ShelfCard

_MOST_CHARACTERS = 800
_MOST_CLAUSES = 30
_NOT_PROSE = re.compile(r"[{}<>`\[\]\\]|://|\w@\w|\w\.[a-z]{2,}\b|[a-z]_[a-z]")
_LIST_MARK = re.compile(r"^\s*\d{1,2}[.)、](?!\d)", re.MULTILINE)
_SENTENCE_ENDS = re.compile(r"[。!?;\n]|\.(?!\d)")
_CLAUSE_ENDS = re.compile(r"[。!?;\n:、()]|[.,](?!\d)")
_QUOTED = re.compile(r'[“"「『《【]([^”"」』》】]+)|\*\*(.+?)\*\*')
# A capital inside a word, or at the start of one that does not start a sentence.
_PROPER_NOUN = re.compile(rf"(?:(?<=[\w,][ ])|(?<=[{HAN}，、]))[A-Z][A-Za-z]+|[A-Za-z]+[A-Z][A-Za-z]*")
# Below this, a figure is a price only where the cards give it as one. Larger sums are often written with no unit.
_LARGE_SUM = 10_000


class Grounds:
    """What a reply may draw on."""

    def __init__(self, message: str, result: ProductShelfResult, say: Wording, figures: FigureReader) -> None:
        self._say = say
        self._figures = figures
        self._message = fold(message)
        self._cards = result.shelf_cards
        conditions = (*result.applied_conditions, *result.unapplied_conditions, *result.confirm_needed)
        self._context = fold("\n".join([message, result.visible_summary, *conditions]))
        self._all = squeeze(self._context + _text_of(self._cards))

    async def objection(self, reply: str, understand: Callable[[str], Awaitable[Need]]) -> str | None:
        """Why the reply may not be shown. The rules that read a user's words read the model's for names."""
        text, prompts = fold(_LIST_MARK.sub("", reply)), self._say.pack.prompts
        clauses = [clause for clause in _CLAUSE_ENDS.split(self._without_names(text)) if squeeze(clause)]
        if not squeeze(text) or len(reply) > _MOST_CHARACTERS or len(clauses) > _MOST_CLAUSES:
            return "it is empty or too long"
        if _NOT_PROSE.search(self._without_names(text)):
            return "it holds markup, a tool call or an address"
        if self._say.promises(reply) or _used(prompts.advice, self._without_names(text)):
            return "it advises or promises"
        if not all(map(self._has_its_figures, _SENTENCE_ENDS.split(text))):
            return "it has a figure that the cards do not"
        mentioned = [*_used(prompts.claims, text), *_names_by_spelling(reply)]
        for clause in clauses:
            mentioned += self._names_in(await understand(clause), clause)
        return next((f"“{each}” is not in the cards" for each in mentioned if not self._has(each)), None)

    def _has(self, text: str) -> bool:
        """In any of its spellings, if it is one of the pack's concepts."""
        concept = self._say.pack.concept(text)
        return any(squeeze(fold(each)) in self._all for each in (text, *concept.words, *concept.label.values()))

    def _without_names(self, text: str) -> str:
        for name in sorted((fold(card.product_name) for card in self._cards), key=len, reverse=True):
            text = text.replace(name, "\n")
        return text

    def _named_in(self, sentence: str) -> list[ShelfCard]:
        named = []
        for card in sorted(self._cards, key=lambda card: -len(card.product_name)):
            if (name := fold(card.product_name)) in sentence:
                named.append(card)
                sentence = sentence.replace(name, "\n")
        return named

    def _has_its_figures(self, sentence: str) -> bool:
        """A sentence that names products may give their figures, and not those of the card next to them."""
        given = list(self._figures(f"{self._context}\n{_text_of(self._named_in(sentence) or self._cards)}"))
        values, counts = {figure.value for figure in given}, range(len(self._cards) + 1)
        sums = {figure.value for figure in given if figure.unit == "money" or _is_large(figure.value)}
        sums.update(card.price for card in self._named_in(sentence) or self._cards if card.HasField("price"))
        sums.update(figure.value for figure in self._figures(self._message) if not figure.unit)
        return all(
            figure.value in sums
            if figure.unit == "money"
            else figure.value in values or (not figure.unit and figure.value in counts)
            for figure in self._figures(self._without_names(sentence))
        )

    def _names_in(self, read: Need, clause: str) -> Iterator[str]:
        """Products, makers and features, and any unexplained word that is placed or spelled as a product's name is."""
        pack = self._say.pack
        yield from (anchor.name for anchor in read.anchors if anchor.match != NAME_MATCH_GENERIC)
        terms = (*read.terms, *(term for want in read.wants for term in want.terms))
        if self._cards:
            yield from (term.value for term in terms if not pack.concept(term.value).generic and term.kind != "concern")
        else:
            yield from (term.value for term in terms if term.kind in ("company", "model"))
        types = (word for key, concept in pack.concepts.get("type", {}).items() for word in (key, *concept.words))
        heads = (*pack.names.endings, *types, *pack.cues.get("product", ()))
        for word in set(read.words).difference(pack.prompts.ordinary):
            before, _, after = clause.partition(word)
            is_typical = not word.isascii() and sum(each in pack.names.typical_characters for each in word) > 1
            if is_typical or after.lstrip().startswith(heads) or before.rstrip().endswith(tuple(pack.prompts.naming)):
                yield word


def _used(phrases: Iterable[str], text: str) -> list[str]:
    return [each for each in map(fold, phrases) if re.search(rf"(?<![a-z]){re.escape(each)}(?![a-z])", text)]


def _names_by_spelling(reply: str) -> list[str]:
    return [*("".join(groups) for groups in _QUOTED.findall(reply)), *_PROPER_NOUN.findall(reply)]


def _text_of(cards: Iterable[ShelfCard]) -> str:
    return fold("\n".join(text for card in cards for text in card_summary(card).values()))


def _is_large(value: float | str) -> bool:
    return isinstance(value, float) and value >= _LARGE_SUM
