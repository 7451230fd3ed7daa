"""Wires the shelf gateway."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.background import Background
from huojia.catalog.live import LiveCatalog
from huojia.domain.loading import load_pack
from huojia.rpc.server import serving
from huojia.settings import Settings
from huojia.store import open_store
from huojia.v1.shelf_gateway_pb2 import DESCRIPTOR
from huojia.v1.shelf_gateway_pb2_grpc import add_ShelfGatewayServicer_to_server as register
from shelf_gateway.blocks import Blocks
from shelf_gateway.catalog_source import CatalogSource, compile_dossiers
from shelf_gateway.servicer import ShelfGateway

SERVICE = DESCRIPTOR.services_by_name["ShelfGateway"]


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[None]:
    async with open_store(settings) as store, Background() as background:
        catalog = LiveCatalog(settings, load_pack(settings.domain), compile_dossiers, CatalogSource)
        background.start(catalog.watch())
        blocks = Blocks(store)
        await blocks.open()
        servicer = ShelfGateway(lambda: catalog.current, blocks)
        async with serving(SERVICE, register, servicer, settings.shelf_gateway_address, settings):
            yield
