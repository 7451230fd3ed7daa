"""Turns a model's tool call into an ability and a need, and a result into what the model may see of it."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Annotated

from pydantic import Field, StringConstraints

from host_agent.model.merging import Merger
from host_agent.search_client import SearchClient
from host_agent.turn import Turn
from huojia.abilities import Ability, ability_for
from huojia.chat import Function
from huojia.chat_tools import MOST_CATEGORIES, Arguments, RefusedCallError, arguments_of, schema_of
from huojia.domain.pack import Pack
from huojia.json_form import Json
from huojia.text import fold, squeeze
from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Anchor, Need
from huojia.v1.shelf_pb2 import ProductShelfResult, ShelfCard

Phrase = Annotated[str, StringConstraints(pattern=r"\w", max_length=500)]

_SEARCHES = (Ability.FAST, Ability.DEEP)
_FIELD_CHARACTERS = 200


class _Search(Arguments):
    query: Phrase
    category: str = ""
    max_price: float | None = None
    language: str = ""
    user_words: str = ""


class _Describe(Arguments):
    products: Annotated[list[Phrase], Field(min_length=1, max_length=4)]
    query: Phrase | None = None


class Tools:
    def __init__(
        self, turn: Turn, rules: Need, merger: Merger, search: SearchClient, categories: Sequence[str], pack: Pack
    ) -> None:
        self._turn = turn
        self._rules = rules
        self._merger = merger
        self._search = search
        self._categories = categories
        self._pack = pack
        self.schemas = [schema_of(ability.value, pack, categories) for ability in Ability]

    async def read(self, call: Function) -> tuple[Ability, Need]:
        """A product that the user named is looked up, and a search is run, whichever tool the model chose."""
        if call.name not in tuple(Ability):
            raise RefusedCallError("unknown_tool")
        chosen, by_rules = Ability(call.name), ability_for(self._rules)
        if by_rules and self._rules.ask != need_pb2.ASK_SEARCH:
            need = deepcopy(self._rules)
            if chosen is Ability.DESCRIBE:
                await self._add_question(need, arguments_of(call, _Describe))
            return ability_for(need) or by_rules, need
        if chosen in _SEARCHES:
            return chosen, await self._search_need(arguments_of(call, _Search))
        need = deepcopy(self._rules)
        await self._add_question(need, arguments_of(call, _Describe))
        if by_rules or not need.anchors:
            raise RefusedCallError("unknown_product")
        return chosen, need

    async def _search_need(self, asked: _Search) -> Need:
        proposed = await self._search.understand(asked.query)
        if asked.category:
            for want in proposed.wants:
                want.types[:] = [self._category(asked.category)]
        if asked.max_price is not None and all(limit.measure != "price" for limit in proposed.limits):
            proposed.limits.add(measure="price", max=asked.max_price)
        need = self._merger.merged(proposed, asked.user_words)
        need.ask = need_pb2.ASK_SEARCH
        need.ClearField("asked_fields")
        need.ClearField("topics")
        # The rules tell languages apart by script, which leaves out those that share one.
        if asked.language in self._pack.wording.keys() - self._pack.scripts.keys():
            need.language = asked.language
        return need

    def _category(self, given: str) -> str:
        for key in self._categories:
            concept = self._pack.concept(key)
            if fold(given) in map(fold, (key, *concept.label.values(), *concept.words)):
                return key
        raise RefusedCallError("unknown_category", valid_categories=list(self._categories[:MOST_CATEGORIES]))

    async def _add_question(self, need: Need, asked: _Describe) -> None:
        if not need.anchors:  # The rules' own are the products that the user meant.
            need.anchors.extend(
                [anchor for name in dict.fromkeys(asked.products) if (anchor := await self._anchor(name))]
            )
        if asked.query:
            proposed = (
                await self._search.understand(f"{need.anchors[0].name} {asked.query}") if need.anchors else Need()
            )
            need.asked_fields.extend([field for field in proposed.asked_fields if field not in need.asked_fields])
        if need.ask != need_pb2.ASK_COMPARE:
            need.ask = need_pb2.ASK_COMPARE if len(need.anchors) > 1 else need_pb2.ASK_QUESTION

    async def _anchor(self, name: str) -> Anchor | None:
        """The model may point at a product that the user has seen or named, and may bring in no other."""
        key, conversation = squeeze(fold(name)), self._turn.conversation
        for shown in (*conversation.focus, *conversation.shelf):
            if key == squeeze(fold(shown.product_name)):
                return Anchor(name=shown.product_name, match=need_pb2.NAME_MATCH_EXACT, prod_nos=[shown.prod_no])
        if key in squeeze(fold(self._turn.request.message)):
            return next(iter((await self._search.understand(name)).anchors), None)
        return None


def summary_of(result: ProductShelfResult) -> Json:
    """All that the model is told of a search: no product numbers, pool or dossiers."""
    return {
        "summary": result.visible_summary,
        "cards": [card_summary(card) for card in result.shelf_cards],
        "applied_conditions": list(result.applied_conditions),
        "conditions_not_checked": list(result.unapplied_conditions),
        "still_to_confirm": list(result.confirm_needed),
    }


def card_summary(card: ShelfCard) -> dict[str, str]:
    fields = {
        "name": card.product_name,
        "company": card.company_name,
        "type": card.product_type,
        "price": card.price_range_text,
        "tags": "; ".join(card.tags),
        "why": card.candidate_reason,
        "risks": card.risk_note,
        "unconfirmed": "; ".join(card.confirm_needed),
    }
    return {key: text[:_FIELD_CHARACTERS] for key, text in fields.items() if text}
