"""Text matches from a search of the operator's, which knows nothing of our catalogue or conditions."""

import logging
from abc import ABC, abstractmethod

from huojia.downstream import Downstream
from huojia.v1.need_pb2 import ASK_SEARCH
from product_search.index.text_index import Hit, TextQuery
from product_search.recall.text_search import EmbeddedSearch
from product_search.search import Search

log = logging.getLogger(__name__)

Scores = dict[str, float]  # By product number, best first.

MOST_HITS = 2000
_WIDER = 4


class RemoteSearch(ABC):
    name: str

    async def hits(self, search: Search, query: TextQuery, limit: int) -> list[Hit]:
        if search.need.ask != ASK_SEARCH:
            return await self._related(search, query, limit)
        # "The cheapest of a type" is a question about all of them, not about those that an engine ranks first.
        if not query.text or (search.need.order and not query.words):
            return []
        return await self._in_catalog(search, query, limit)

    @abstractmethod
    async def ask(self, search: Search, query: TextQuery, limit: int) -> Scores: ...

    async def _related(self, search: Search, query: TextQuery, limit: int) -> list[Hit]:
        """An engine matches loosely, and a product that shares a word with a name is no relative of it."""
        relatives = dict(await EmbeddedSearch().hits(search, query, MOST_HITS))
        found = await self._in_catalog(search, query, limit) if relatives else []
        return [hit for hit in found if hit[0] in relatives]

    async def _in_catalog(self, search: Search, query: TextQuery, limit: int) -> list[Hit]:
        """Asks for more while products that we do not list are taking the places."""
        rows, asked = search.snapshot.rows, min(limit, MOST_HITS)
        while True:
            scores = await self.ask(search, query, asked)
            hits = [(rows[prod_no], score) for prod_no, score in scores.items() if prod_no in rows]
            if len(hits) >= limit or len(scores) < asked or asked == MOST_HITS:
                break
            asked = min(asked * _WIDER, MOST_HITS)
        if scores and not hits:
            log.warning("None of the %d products that %s found is in the catalogue", len(scores), self.name)
        return hits[:limit]


class RecallService(RemoteSearch):
    name = "recall_service"

    def __init__(self, service: Downstream) -> None:
        self._service = service

    async def ask(self, search: Search, query: TextQuery, limit: int) -> Scores:
        request = {"query": query.text, "keywords": query.words, "channel": search.options.channel, "limit": limit}
        prod_nos = dict.fromkeys(prod_no for prod_no, _ in await self._service.products(request))
        return {prod_no: 1 / rank for rank, prod_no in enumerate(prod_nos, start=1)}
