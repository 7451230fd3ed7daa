"""Wires the product search."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.abilities import Ability
from huojia.background import Background
from huojia.catalog.compiled import catalog_file
from huojia.catalog.live import LiveCatalog
from huojia.domain.loading import load_pack
from huojia.rpc.client import open_channel
from huojia.rpc.server import serving
from huojia.settings import Settings
from huojia.store import open_store
from huojia.v1.product_search_pb2 import DESCRIPTOR
from huojia.v1.product_search_pb2_grpc import add_ProductSearchServicer_to_server as register
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from product_search.index.snapshot import Snapshot, compile_snapshot
from product_search.recall.cache import CandidateCache
from product_search.recall.deep_graph import DeepGraph
from product_search.recall.describe import Describe
from product_search.recall.external import open_external_search
from product_search.recall.fast_tool import FastTool
from product_search.recall.lane_recall import LaneRecall
from product_search.recall.planner import Planner, RulePlanner
from product_search.recall.text_search import TextSearch
from product_search.servicer import ProductSearch
from product_search.shelf.pipeline import ShelfPipeline
from product_search.vectors.embedder import Embedder, open_embedder
from product_search.vectors.query_vectors import QueryVectors
from product_search.vectors.word_bridge import WordBridge

SERVICE = DESCRIPTOR.services_by_name["ProductSearch"]


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[None]:
    pack = load_pack(settings.domain)
    async with (
        open_store(settings) as store,
        open_channel(settings.shelf_gateway_address, settings) as channel,
        _open_planner(settings) as planner,
        open_embedder(settings) as embedder,
        open_external_search(settings, embedder) as external,
        Background(grace_seconds=1) as writes,
        Background() as background,
    ):
        catalog = LiveCatalog(settings, pack, compile_snapshot, lambda compiled: Snapshot(compiled, pack))
        background.start(catalog.watch())
        shelf = ShelfGatewayStub(channel)
        text_search, bridge = external, None
        if embedder:
            queries = QueryVectors(embedder)
            text_search = external or await _hybrid_search(settings, catalog, embedder, queries, background)
            bridge = WordBridge(store, queries, settings.semantic_threshold) if settings.semantic_threshold else None
        cache, pipeline = CandidateCache(store, writes, settings.embedding_model or "", bridge), ShelfPipeline(shelf)
        servicer = ProductSearch(
            catalog,
            abilities={
                Ability.FAST: FastTool(cache, LaneRecall(text_search), pipeline),
                Ability.DEEP: DeepGraph(cache, planner, pipeline),
                Ability.DESCRIBE: Describe(pipeline),
            },
            shelf=shelf,
            store=store,
            background=writes,
            is_demo=settings.catalog in (None, pack.demo),
        )
        async with serving(SERVICE, register, servicer, settings.product_search_address, settings):
            yield


@asynccontextmanager
async def _open_planner(settings: Settings) -> AsyncIterator[Planner]:
    if not settings.model:
        yield RulePlanner()
        return
    # Imported here, since the openai client is slow to load.
    from huojia.chat import open_chat
    from product_search.recall.model_planner import ModelPlanner

    async with open_chat(settings) as chat:
        yield ModelPlanner(chat, settings)


async def _hybrid_search(
    settings: Settings,
    catalog: LiveCatalog[Snapshot],
    embedder: Embedder,
    queries: QueryVectors,
    background: Background,
) -> TextSearch:
    # Imported here, since they bring in SQLite and the progress bar.
    from product_search.vectors.hybrid_search import HybridSearch
    from product_search.vectors.product_vectors import ProductVectors

    products = ProductVectors(catalog, catalog_file(settings, catalog.current.pack), embedder, settings.cache_dir)
    background.start(products.watch())
    await products.warmed.wait()
    return HybridSearch(products, queries)
