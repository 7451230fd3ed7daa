"""search_products_deep: the cache, or else a plan whose tasks run over the snapshot."""

from functools import partial

from huojia.tracing import span
from huojia.v1.events_pb2 import SearchPlanned, SearchStarted
from huojia.v1.product_search_pb2 import SearchStep
from huojia.v1.shelf_pb2 import CandidatePool, ProductShelfResult
from product_search import metrics
from product_search.recall.cache import CandidateCache
from product_search.recall.narrowing import NarrowedRecall, required_by
from product_search.recall.planner import Plan, Planner, RulePlanner, tasks_of
from product_search.recall.scan import depth_for
from product_search.search import Search
from product_search.shelf.pipeline import ShelfPipeline


class DeepGraph:
    def __init__(self, cache: CandidateCache, planner: Planner, shelf: ShelfPipeline) -> None:
        self._cache = cache
        self._planner = planner
        self._shelf = shelf

    async def __call__(self, search: Search) -> ProductShelfResult:
        recall_if_needed = partial(self._plan_and_recall, search)
        pool = await self._cache.candidate_cache_lookup(search, f"deep_graph:{self._planner.name}", recall_if_needed)
        return await self._shelf.result(search, pool, NarrowedRecall(required_by(pool)))

    async def _plan_and_recall(self, search: Search) -> CandidatePool:
        metrics.RECALLS.labels("deep_graph").inc()
        plan, is_fallback = await self._plan(search)
        search.trace.search_tasks.extend(tasks_of(search, plan.lanes))
        search.steps.append(SearchStep(search_planned=SearchPlanned(search_tasks=search.trace.search_tasks)))
        search.steps.append(SearchStep(search_started=SearchStarted(search_backend="snapshot_scan")))
        pool = await NarrowedRecall(plan.required)(search, plan.lanes, depth_for(plan.lanes))
        pool.degraded |= is_fallback
        return pool

    async def _plan(self, search: Search) -> tuple[Plan, bool]:
        try:
            with span("plan"):
                return await self._planner.plan(search), False
        except Exception as error:
            search.fall_back("planner", error)
            return await RulePlanner().plan(search), True
