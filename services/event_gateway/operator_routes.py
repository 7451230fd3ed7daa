"""The routes that an operator, a balancer and Prometheus call."""

import os
from typing import Annotated

from fastapi import Depends, FastAPI, Path, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from pydantic import BaseModel, ConfigDict, Field

from event_gateway.agent_routes import json_response
from event_gateway.identity import Identity
from event_gateway.openapi import returns
from huojia.json_form import enum_words
from huojia.limits import MAX_REASON_CHARACTERS
from huojia.rpc.client import call
from huojia.settings import Settings
from huojia.store import Script, Store
from huojia.v1.host_agent_pb2 import GetProfileRequest
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia.v1.product_pb2 import SHELF_STATUS_BLOCKED, SHELF_STATUS_ON_SALE, ShelfStatus
from huojia.v1.shelf_gateway_pb2 import ClearBlockRequest, SetBlockRequest
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub

_CALL_SECONDS = 10
_PING = Script("return 1")


class ShelfChange(BaseModel):
    model_config = ConfigDict(strict=True)
    on_sale: bool = Field(alias="onSale")
    reason: str | None = Field(None, max_length=MAX_REASON_CHARACTERS)


def add_operator_routes(
    app: FastAPI, identity: Identity, host: HostAgentStub, shelf: ShelfGatewayStub, store: Store, settings: Settings
) -> None:
    async def admin_only(request: Request) -> None:
        identity.require_admin(request)

    @app.put("/admin/products/{prodNo:path}/shelf", responses=returns("ShelfState"), dependencies=[Depends(admin_only)])
    async def change_shelf(prod_no: Annotated[str, Path(alias="prodNo")], body: ShelfChange) -> Response:
        if body.on_sale:
            status = (await call(shelf.ClearBlock, ClearBlockRequest(prod_no=prod_no), _CALL_SECONDS)).status
        else:
            await call(shelf.SetBlock, SetBlockRequest(prod_no=prod_no, reason=body.reason or ""), _CALL_SECONDS)
            status = SHELF_STATUS_BLOCKED
        word = enum_words(ShelfStatus.DESCRIPTOR)[status]
        return json_response({"prodNo": prod_no, "onSale": status == SHELF_STATUS_ON_SALE, "status": word})

    @app.get("/healthz")
    async def liveness() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/readyz")
    async def readiness() -> dict[str, str]:
        """Ready when a call gets through the host and the search to the shelf, and Redis answers."""
        await store.run(_PING, [])
        await call(host.GetProfile, GetProfileRequest(), within=2)
        return {"status": "ready"}

    @app.get("/metrics", response_class=Response)
    def metrics(request: Request) -> Response:
        if settings.authenticates:  # Then the edge may face the internet.
            identity.require_admin(request)
        registry = REGISTRY
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # `huojia up` gathers every service's numbers there.
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)
