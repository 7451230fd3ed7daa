"""The ShelfGateway service."""

from collections.abc import Callable
from itertools import islice

from huojia import limits
from huojia.catalog.jsonl import is_off_sale
from huojia.errors import InvalidError, NotFoundError
from huojia.rpc.server import Context
from huojia.v1 import shelf_gateway_pb2 as pb
from huojia.v1.product_pb2 import SHELF_STATUS_BLOCKED, SHELF_STATUS_OFF_SALE, SHELF_STATUS_ON_SALE, ShelfStatus
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayServicer
from shelf_gateway.blocks import Blocks
from shelf_gateway.catalog_source import CatalogSource
from shelf_gateway.http_source import DossierService, ShelfService


class ShelfGateway(ShelfGatewayServicer):
    """The catalogue is the whitelist, and answers for whichever service the operator does not have."""

    def __init__(
        self,
        catalog: Callable[[], CatalogSource],
        blocks: Blocks,
        shelf_service: ShelfService | None = None,
        dossier_service: DossierService | None = None,
    ) -> None:
        self._catalog = catalog
        self._blocks = blocks
        self._shelf_service = shelf_service
        self._dossier_service = dossier_service

    async def ReadShelf(self, request: pb.ReadShelfRequest, context: Context) -> pb.ReadShelfResponse:
        """An empty read, which is the readiness check, calls no service: their outage is the same for every replica."""
        prod_nos = list(dict.fromkeys(prod_no for ranked in request.lists for prod_no in ranked.prod_nos))
        if len(prod_nos) > limits.MAX_SHELF_READ:
            raise InvalidError(f"one read takes at most {limits.MAX_SHELF_READ} products")
        catalog = self._catalog()
        statuses = await self._statuses(catalog, prod_nos, limits.checked_channel(request.channel))
        for prod_no in (await self._blocks.current()).keys() & statuses.keys():
            statuses[prod_no] = SHELF_STATUS_BLOCKED
        wanted: dict[str, None] = {}
        for ranked in request.lists:
            on_sale = (prod_no for prod_no in ranked.prod_nos if statuses[prod_no] == SHELF_STATUS_ON_SALE)
            wanted |= dict.fromkeys(islice(on_sale, max(0, ranked.dossier_count)))
        source = self._dossier_service or catalog
        dossiers = await source.dossiers(list(wanted))
        failed = wanted.keys() - {dossier.prod_no for dossier in dossiers}
        if self._dossier_service and not self._shelf_service:  # Then its word is fresher than the catalogue's.
            statuses |= {dossier.prod_no: SHELF_STATUS_OFF_SALE for dossier in dossiers if is_off_sale(dossier)}
            dossiers = [dossier for dossier in dossiers if not is_off_sale(dossier)]
        return pb.ReadShelfResponse(
            statuses=statuses, dossiers=dossiers, failed_prod_nos=sorted(failed), dossier_source=source.name
        )

    async def SetBlock(self, request: pb.SetBlockRequest, context: Context) -> pb.SetBlockResponse:
        reason = limits.checked_length("reason", request.reason, limits.MAX_REASON_CHARACTERS)
        self._require_known(request.prod_no)
        return pb.SetBlockResponse(block=await self._blocks.set(request.prod_no, reason))

    async def ClearBlock(self, request: pb.ClearBlockRequest, context: Context) -> pb.ClearBlockResponse:
        if request.prod_no not in await self._blocks.current():  # A block outlives its product's catalogue line.
            self._require_known(request.prod_no)
        statuses = await self._statuses(self._catalog(), [request.prod_no], None)
        await self._blocks.clear(request.prod_no)
        return pb.ClearBlockResponse(status=statuses[request.prod_no])

    async def ListBlocks(self, request: pb.ListBlocksRequest, context: Context) -> pb.ListBlocksResponse:
        blocks = await self._blocks.current()
        return pb.ListBlocksResponse(blocks=sorted(blocks.values(), key=lambda block: block.blocked_at))

    async def _statuses(
        self, catalog: CatalogSource, prod_nos: list[str], channel: str | None
    ) -> dict[str, ShelfStatus.ValueType]:
        statuses = await catalog.statuses(prod_nos, channel)
        if self._shelf_service:
            allowed = [prod_no for prod_no in prod_nos if catalog.allows(prod_no, channel)]
            statuses |= await self._shelf_service.statuses(allowed, channel)
        return statuses

    def _require_known(self, prod_no: str) -> None:
        if prod_no not in self._catalog():
            raise NotFoundError("the catalogue has no product with that number")
