"""Wires the shelf gateway."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeVar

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
from shelf_gateway.http_source import DossierService, ShelfService
from shelf_gateway.servicer import ShelfGateway

if TYPE_CHECKING:
    from huojia.downstream import Downstream

Source = TypeVar("Source")

SERVICE = DESCRIPTOR.services_by_name["ShelfGateway"]


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[None]:
    async with (
        open_store(settings) as store,
        _connected(ShelfService, "shelf", settings.shelf_url, settings) as shelf_service,
        _connected(DossierService, "dossier", settings.dossier_url, settings) as dossier_service,
        Background() as background,
    ):
        catalog = LiveCatalog(settings, load_pack(settings.domain), compile_dossiers, CatalogSource)
        background.start(catalog.watch())
        blocks = Blocks(store)
        await blocks.open()
        servicer = ShelfGateway(lambda: catalog.current, blocks, shelf_service, dossier_service)
        async with serving(SERVICE, register, servicer, settings.shelf_gateway_address, settings):
            yield


@asynccontextmanager
async def _connected(
    source: Callable[["Downstream", int], Source], service: str, url: str | None, settings: Settings
) -> AsyncIterator[Source | None]:
    if not url:
        yield None
        return
    from huojia.downstream import operator_service  # Slow to import, and most deployments have no such service.

    async with operator_service(service, url, settings) as downstream:
        yield source(downstream, settings.downstream_batch_size)
