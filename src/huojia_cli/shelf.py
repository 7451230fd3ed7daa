"""`huojia shelf`: operator blocks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.json_form import enum_words
from huojia.rpc.client import call, open_channel
from huojia.settings import Settings
from huojia.v1.product_pb2 import SHELF_STATUS_ON_SALE, ShelfStatus
from huojia.v1.shelf_gateway_pb2 import ClearBlockRequest, ListBlocksRequest, SetBlockRequest
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from huojia_cli.ask import inert
from huojia_cli.suite import reachable

_CALL_SECONDS = 10


async def block(settings: Settings, prod_no: str, reason: str) -> None:
    async with _gateway(settings) as shelf:
        await call(shelf.SetBlock, SetBlockRequest(prod_no=prod_no, reason=reason), _CALL_SECONDS)
    print(f"{prod_no} is off the shelf.")


async def unblock(settings: Settings, prod_no: str) -> None:
    async with _gateway(settings) as shelf:
        status = (await call(shelf.ClearBlock, ClearBlockRequest(prod_no=prod_no), _CALL_SECONDS)).status
    if status == SHELF_STATUS_ON_SALE:
        print(f"{prod_no} is on the shelf.")
    else:
        print(f"{prod_no} is not blocked, but its source says {enum_words(ShelfStatus.DESCRIPTOR)[status]}.")


async def list_blocks(settings: Settings) -> None:
    async with _gateway(settings) as shelf:
        blocks = (await call(shelf.ListBlocks, ListBlocksRequest(), _CALL_SECONDS)).blocks
    lines = [
        "\t".join(inert(cell).replace("\n", " ") for cell in (each.prod_no, each.blocked_at, each.reason))
        for each in blocks
    ]
    print("\n".join(lines) or "No product is blocked.")


@asynccontextmanager
async def _gateway(settings: Settings) -> AsyncIterator[ShelfGatewayStub]:
    async with (
        reachable(settings, ["shelf_gateway"], for_blocks=True) as settings,
        open_channel(settings.shelf_gateway_address, settings) as channel,
    ):
        yield ShelfGatewayStub(channel)
