"""Chooses the operator's own search, if they have one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.settings import Settings
from product_search.recall.text_search import TextSearch
from product_search.vectors.embedder import Embedder


@asynccontextmanager
async def open_external_search(
    settings: Settings, embedder: Embedder | None = None
) -> AsyncIterator[TextSearch | None]:
    yield None
