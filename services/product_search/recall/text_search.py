"""Where a lane's text matches come from."""

from typing import Protocol

from huojia.v1.need_pb2 import ASK_SEARCH
from product_search.index.text_index import Hit, TextQuery
from product_search.search import Search


class NotReadyError(Exception):
    """A search that is still being prepared. The next one stands in, and nothing has gone wrong."""


class TextSearch(Protocol):
    name: str  # Shown as the search backend, and part of the cache key.

    async def hits(self, search: Search, query: TextQuery, limit: int) -> list[Hit]: ...


class EmbeddedSearch:
    name = "embedded_index"

    async def hits(self, search: Search, query: TextQuery, limit: int) -> list[Hit]:
        text = search.snapshot.text
        if search.need.ask == ASK_SEARCH:
            return text.search(query, limit)
        related = [
            row for anchor in search.need.anchors if anchor.stem for row in text.names_containing(anchor.stem, limit)
        ]
        return [(row, 1 / rank) for rank, row in enumerate(dict.fromkeys(related), start=1)]


class NameScan:
    """The last resort, which needs no index: products whose names contain any of the words."""

    name = "name_scan"

    async def hits(self, search: Search, query: TextQuery, limit: int) -> list[Hit]:
        words = [*query.words, *(anchor.stem for anchor in search.need.anchors if anchor.stem)]
        names = search.snapshot.product_names if words else []
        counts = ((row, float(sum(word in name.lower() for word in words))) for row, name in enumerate(names))
        return sorted((hit for hit in counts if hit[1]), key=lambda hit: -hit[1])[:limit]
