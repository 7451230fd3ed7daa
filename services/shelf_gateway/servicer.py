"""The ShelfGateway service."""

from collections.abc import Callable
from itertools import islice

from huojia import limits
from huojia.errors import InvalidError, NotFoundError
from huojia.rpc.server import Context
from huojia.v1 import shelf_gateway_pb2 as pb
from huojia.v1.product_pb2 import SHELF_STATUS_BLOCKED, SHELF_STATUS_ON_SALE
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayServicer
from shelf_gateway.blocks import Blocks
from shelf_gateway.catalog_source import CatalogSource


class ShelfGateway(ShelfGatewayServicer):
    def __init__(self, source: Callable[[], CatalogSource], blocks: Blocks) -> None:
        self._source = source
        self._blocks = blocks

    async def ReadShelf(self, request: pb.ReadShelfRequest, context: Context) -> pb.ReadShelfResponse:
        prod_nos = list(dict.fromkeys(prod_no for ranked in request.lists for prod_no in ranked.prod_nos))
        if len(prod_nos) > limits.MAX_SHELF_READ:
            raise InvalidError(f"one read takes at most {limits.MAX_SHELF_READ} products")
        source = self._source()
        statuses = await source.statuses(prod_nos, limits.checked_channel(request.channel))
        for prod_no in (await self._blocks.current()).keys() & statuses.keys():
            statuses[prod_no] = SHELF_STATUS_BLOCKED
        wanted: dict[str, None] = {}
        for ranked in request.lists:
            on_sale = (prod_no for prod_no in ranked.prod_nos if statuses[prod_no] == SHELF_STATUS_ON_SALE)
            wanted |= dict.fromkeys(islice(on_sale, max(0, ranked.dossier_count)))
        dossiers = await source.dossiers(list(wanted))
        failed = wanted.keys() - {dossier.prod_no for dossier in dossiers}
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
        statuses = await self._source().statuses([request.prod_no], None)
        await self._blocks.clear(request.prod_no)
        return pb.ClearBlockResponse(status=statuses[request.prod_no])

    async def ListBlocks(self, request: pb.ListBlocksRequest, context: Context) -> pb.ListBlocksResponse:
        blocks = await self._blocks.current()
        return pb.ListBlocksResponse(blocks=sorted(blocks.values(), key=lambda block: block.blocked_at))

    def _require_known(self, prod_no: str) -> None:
        if prod_no not in self._source():
            raise NotFoundError("the catalogue has no product with that number")
