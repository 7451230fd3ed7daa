"""Chooses the operator's own search, if they have one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.errors import SetupError
from huojia.settings import Settings
from product_search.recall.text_search import TextSearch
from product_search.vectors.embedder import Embedder


@asynccontextmanager
async def open_external_search(settings: Settings, embedder: Embedder | None) -> AsyncIterator[TextSearch | None]:
    """The imports wait until here because an HTTP client is slow to load, and most deployments need none."""
    if settings.recall_url and settings.opensearch_url:
        raise SetupError("set HUOJIA_RECALL_URL or HUOJIA_OPENSEARCH_URL, not both")
    if settings.recall_url:
        from huojia.downstream import operator_service
        from product_search.recall.remote_search import RecallService

        async with operator_service("recall", settings.recall_url, settings) as service:
            yield RecallService(service)
    elif settings.opensearch_url:
        from product_search.recall.cluster_search import ClusterSearch, search_endpoint

        async with search_endpoint(settings.opensearch_url, settings) as endpoint:
            yield ClusterSearch(endpoint, settings, embedder)
    else:
        yield None
