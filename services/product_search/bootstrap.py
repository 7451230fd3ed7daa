"""Wires the product search."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.background import Background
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
from product_search.recall.model_planner import open_planner
from product_search.servicer import ProductSearch
from product_search.shelf.pipeline import ShelfPipeline

SERVICE = DESCRIPTOR.services_by_name["ProductSearch"]


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[None]:
    pack = load_pack(settings.domain)
    async with (
        open_store(settings) as store,
        open_channel(settings.shelf_gateway_address, settings) as channel,
        open_planner(settings) as planner,
        open_external_search(settings) as external,
        Background(grace_seconds=1) as writes,
        Background() as background,
    ):
        catalog = LiveCatalog(settings, pack, compile_snapshot, lambda compiled: Snapshot(compiled, pack))
        background.start(catalog.watch())
        shelf = ShelfGatewayStub(channel)
        cache, pipeline = CandidateCache(store, writes), ShelfPipeline(shelf)
        servicer = ProductSearch(
            catalog,
            fast_tool=FastTool(cache, LaneRecall(external), pipeline),
            deep_graph=DeepGraph(cache, planner, pipeline),
            describe=Describe(pipeline),
            shelf=shelf,
            store=store,
            background=writes,
            is_demo=settings.catalog in (None, pack.demo),
        )
        async with serving(SERVICE, register, servicer, settings.product_search_address, settings):
            yield
