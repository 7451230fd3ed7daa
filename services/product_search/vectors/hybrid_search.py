"""Text matches by keyword and by meaning, fused by rank."""

import asyncio
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from huojia.v1.need_pb2 import ASK_SEARCH
from product_search.index.table import CatalogTable
from product_search.index.text_index import Hit, TextQuery
from product_search.recall.fusion import fused
from product_search.recall.text_search import EmbeddedSearch, NotReadyError
from product_search.search import Search
from product_search.vectors.embedder import Vectors
from product_search.vectors.product_vectors import ProductVectors
from product_search.vectors.query_vectors import QueryVectors, similarities

_MOST_NEIGHBOURS = 10


class HybridSearch:
    """Some vector is always nearest, so nearness alone never decides that the catalogue has an answer.

    Names are left to the name index. A product with none of the words is added only within a type that was asked for.
    """

    name = "hybrid_index"

    def __init__(self, products: ProductVectors, queries: QueryVectors) -> None:
        self._products = products
        self._queries = queries
        self._keywords = EmbeddedSearch()

    async def hits(self, search: Search, query: TextQuery, limit: int) -> list[Hit]:
        by_keyword = await self._keywords.hits(search, query, limit)
        # In order of price, a cheap neighbour would come before the products that have the words.
        is_by_match = search.need.ask == ASK_SEARCH and not search.need.order
        if not (query.words and is_by_match and (by_keyword or query.has_type)):
            return by_keyword
        if (vectors := self._products.of(search.snapshot)) is None:
            raise NotReadyError
        nearness = await asyncio.to_thread(similarities, vectors, await self._queries.of(query.text))
        rows = [row for row, _ in by_keyword]
        if query.has_type:
            rows += _neighbours(nearness, _tagged(search.snapshot.table, query.tags), rows)
        return fused(by_keyword, [(row, float(nearness[row])) for row in rows])[:limit]


def _tagged(table: CatalogTable, groups: Sequence[Sequence[str]]) -> NDArray[np.intp]:
    rows = table.everything
    for tags in groups:
        rows &= table.any_tagged(tags)
    return np.fromiter(table.in_order(rows), np.intp)


def _neighbours(nearness: Vectors, eligible: NDArray[np.intp], matched: Sequence[int]) -> list[int]:
    """Those nearer than any keyword match, and than most of their type. Models share no scale to set a bar on."""
    if not len(eligible):
        return []
    bar = nearness[list(matched)].max(initial=np.median(nearness[eligible]))
    nearer = eligible[nearness[eligible] > bar]
    return list(nearer[np.argsort(-nearness[nearer], kind="stable")[:_MOST_NEIGHBOURS]].tolist())
