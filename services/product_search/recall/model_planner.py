"""Plans a deep search with the operator's model."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.settings import Settings
from product_search.recall.planner import Planner, RulePlanner


@asynccontextmanager
async def open_planner(settings: Settings) -> AsyncIterator[Planner]:
    yield RulePlanner()
