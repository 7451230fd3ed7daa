"""The model planner's one tool. The model picks types and keywords; every lane gets its conditions from the need."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from huojia.chat import Function
from huojia.chat_tools import MOST_CATEGORIES, Arguments, RefusedCallError, arguments_of
from huojia.json_form import Json
from huojia.text import fold
from huojia.v1.shelf_pb2 import CandidateLane
from product_search import phrases
from product_search.conditions import conditions_of
from product_search.index.text_index import TextQuery
from product_search.lanes import MOST_LANES, Lane, lane_for
from product_search.recall.narrowing import NarrowedRecall
from product_search.recall.planner import Plan
from product_search.recall.scan import POOL_SIZE
from product_search.search import Search

Keywords = dict[tuple[int, str], list[str]]  # By want and type.

_PLAIN_TERM = re.compile(r"[^\W_]{1,20}(?: [^\W_]{1,20}){0,2}")


class _Task(Arguments):
    person: int = 1
    category: str = ""
    keywords: Annotated[tuple[str, ...], Field(max_length=8)] = ()


class _Tasks(Arguments):
    search_tasks: Annotated[list[_Task], Field(min_length=1, max_length=MOST_LANES)]
    scope: Literal["all", "last"] = "all"
    user_words: str = ""


class ConcurrentSearch:
    NAME = "concurrent_search"

    def __init__(self, search: Search, by_rules: Sequence[Lane]) -> None:
        self._search = search
        self._by_rules = by_rules
        self._last = Plan([])  # The lanes that had products, in the latest round that had any.

    def brief(self) -> Json:
        """The need as the model sees it. It holds nothing that the cache key does not."""
        need, say, pack = self._search.need, self._search.say, self._search.pack
        people = [
            {
                "person": index + 1,
                "who": phrases.who(need, index, say),
                "conditions": [phrases.stated(each, need, index, say) for each in conditions_of(need, want, pack)],
                "categories": self._categories(index),
            }
            for index, want in enumerate(need.wants)
        ]
        return {"people": people, "words": list(need.words)}

    async def run(self, call: Function) -> Json:
        """Gives counts alone, so the model sees no pool and no catalogue text."""
        try:
            plan = self._plan_of(call)
        except RefusedCallError as refusal:
            return refusal.result(self._search.pack)
        pool = await NarrowedRecall(plan.required)(self._search, plan.lanes, POOL_SIZE)
        if fruitful := [lane for lane, found in zip(plan.lanes, pool.lanes, strict=True) if found.candidates]:
            self._last = Plan(fruitful, plan.required)
        return {"results": [_counted(found) for found in pool.lanes]}

    def plan(self) -> Plan | None:
        """A person, or a type that they asked for, that the model left out or emptied gets the rules' lanes."""
        lanes = self._last.lanes
        served = {lane.request for lane in lanes}
        required = {_key(lane): self._last.required.get(_key(lane), ()) for lane in lanes}
        return (
            Plan([*lanes, *(lane for lane in self._by_rules if lane.request not in served)], required)
            if lanes
            else None
        )

    def _plan_of(self, call: Function) -> Plan:
        if call.name != self.NAME:
            raise RefusedCallError("unknown_tool")
        asked = arguments_of(call, _Tasks)
        if asked.scope == "all":
            return Plan(self._lanes(self._keywords(asked.search_tasks, self._by_rules)))
        if not self._last.lanes or not any(word in fold(asked.user_words) for word in self._search.need.words):
            raise RefusedCallError("nothing_to_narrow")
        added = self._keywords(asked.search_tasks, self._last.lanes)
        keywords = {_key(lane): [*lane.keywords, *added.get(_key(lane), ())] for lane in self._last.lanes}
        required = {key: [*self._last.required.get(key, ()), *added.get(key, ())] for key in keywords}
        return Plan(self._lanes(keywords), required)

    def _keywords(self, tasks: Iterable[_Task], usual: Sequence[Lane]) -> Keywords:
        """A task with no category stands for all of its person's `usual` lanes."""
        keywords: Keywords = {}
        for task in tasks:
            index = task.person - 1
            if not 0 <= index < len(self._search.need.wants):
                raise RefusedCallError("unknown_person")
            if task.category and task.category not in self._categories(index):
                raise RefusedCallError("unknown_category", valid_categories=self._categories(index))
            own = [_key(lane) for lane in usual if lane.want_index == index]
            for key in [(index, task.category)] if task.category else own:
                keywords.setdefault(key, []).extend(filter(self._is_in_catalog, map(fold, task.keywords)))
        return keywords

    def _lanes(self, keywords: Keywords) -> list[Lane]:
        need, pack = self._search.need, self._search.pack
        return [lane_for(need, *key, pack, list(dict.fromkeys(words))) for key, words in keywords.items()][:MOST_LANES]

    def _categories(self, index: int) -> list[str]:
        """Types that the user stated leave no others to choose from."""
        need, pack = self._search.need, self._search.pack
        own = [lane.product_type for lane in self._by_rules if lane.want_index == index and lane.product_type]
        ruled_out = {term.value for term in need.terms if term.kind == "type" and term.negated}
        others = [] if need.wants[index].types else self._search.snapshot.types[:MOST_CATEGORIES]
        return [key for key in dict.fromkeys([*own, *others]) if ruled_out.isdisjoint(pack.lineage(key))]

    def _is_in_catalog(self, keyword: str) -> bool:
        """Keywords are cached for everyone and shown in events, so they are the catalogue's words and nobody else's."""
        is_plain = _PLAIN_TERM.fullmatch(keyword) and not self._search.say.promises(keyword)
        return bool(is_plain and self._search.snapshot.text.search(TextQuery([keyword]), 1))


def _key(lane: Lane) -> tuple[int, str]:
    return lane.want_index, lane.product_type


def _counted(found: CandidateLane) -> Json:
    return {
        "person": found.want_index + 1,
        "category": found.product_type,
        "keywords_in_catalogue": list(found.keywords),
        "count": f"over {len(found.candidates)}" if found.cut else len(found.candidates),
    }
