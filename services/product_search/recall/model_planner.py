"""Chooses the model's planner, if the operator has named a model."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.settings import Settings
from product_search.recall.planner import Planner, RulePlanner


@asynccontextmanager
async def open_planner(settings: Settings) -> AsyncIterator[Planner]:
    if not settings.model:
        yield RulePlanner()
        return
    from huojia.chat import open_chat
    from product_search.recall.planning_rounds import ModelPlanner

    async with open_chat(settings) as chat:
        yield ModelPlanner(chat, settings)
