"""Plans a deep search with the operator's model, in a few rounds of concurrent_search."""

import json

from huojia.chat import MOST_ROUNDS, Chat, Dialogue, ModelError
from huojia.chat_tools import schema_of
from huojia.settings import Settings
from huojia.text import digest
from huojia.v1.shelf_pb2 import TASK_TYPE_UNDERWRITING
from product_search.recall.concurrent_search import ConcurrentSearch
from product_search.recall.planner import Plan, RulePlanner, tasks_of
from product_search.search import Search


class ModelPlanner:
    def __init__(self, chat: Chat, settings: Settings) -> None:
        self._chat = chat
        self._always = settings.model_always
        self._budget_seconds = settings.model_budget_seconds
        self.name = digest(repr((settings.model, settings.model_always, settings.model_extra_body)))[:12]

    async def plan(self, search: Search) -> Plan:
        by_rules = await RulePlanner().plan(search)
        if not (self._always or search.need.words):
            return by_rules
        tool = ConcurrentSearch(search, by_rules.lanes)
        brief = json.dumps(tool.brief(), ensure_ascii=False)
        dialogue = Dialogue(self._chat, search.pack.prompts.planner, brief, self._budget_seconds)
        is_underwritten = any(task.task_type == TASK_TYPE_UNDERWRITING for task in tasks_of(search, by_rules.lanes))
        try:
            for _ in range(1 if is_underwritten else MOST_ROUNDS):
                message = await dialogue.ask("plan", [schema_of(tool.NAME, search.pack)])
                if not message.call:
                    break
                dialogue.answer(message, await tool.run(message.call))
        finally:
            search.trace.notes.extend(dialogue.notes)
        if plan := tool.plan():
            return plan
        raise ModelError("the model made no plan that finds anything")
