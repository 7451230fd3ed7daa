"""fast_search_products: the cache, or else one round of recall."""

from functools import partial

from huojia.v1.events_pb2 import SearchStarted
from huojia.v1.product_search_pb2 import SearchStep
from huojia.v1.shelf_pb2 import CandidatePool, ProductShelfResult
from product_search import metrics
from product_search.recall.cache import CandidateCache
from product_search.recall.lane_recall import LaneRecall
from product_search.recall.scan import depth_for
from product_search.search import Search
from product_search.shelf.pipeline import ShelfPipeline


class FastTool:
    def __init__(self, cache: CandidateCache, recall: LaneRecall, shelf: ShelfPipeline) -> None:
        self._cache = cache
        self._recall = recall
        self._shelf = shelf

    async def __call__(self, search: Search) -> ProductShelfResult:
        recall_if_needed = partial(self._live, search)
        pool = await self._cache.candidate_cache_lookup(search, f"fast_tool:{self._recall.name}", recall_if_needed)
        return await self._shelf.result(search, pool, self._recall)

    async def _live(self, search: Search) -> CandidatePool:
        metrics.RECALLS.labels("fast_tool").inc()
        search.steps.append(SearchStep(search_started=SearchStarted(search_backend=self._recall.name)))
        return await self._recall(search, search.lanes, depth_for(search.lanes))
