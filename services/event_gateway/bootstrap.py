"""Wires the edge."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from importlib.metadata import version
from typing import Any

import uvicorn
from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from event_gateway.agent_routes import add_agent_routes
from event_gateway.guard import BoundedHttp, Guard
from event_gateway.identity import Identity
from event_gateway.openapi import PROBLEMS, with_payloads
from event_gateway.operator_routes import add_operator_routes
from event_gateway.page import add_page
from event_gateway.problems import answer_errors_as_problems
from event_gateway.sse import Streams
from huojia.background import Background
from huojia.listening import edge_socket
from huojia.rpc.client import open_channel
from huojia.run_log import RunLog
from huojia.settings import Settings, split_list
from huojia.store import Store, open_store
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[None]:
    async with (
        open_store(settings) as store,
        open_channel(settings.host_agent_address, settings) as host,
        open_channel(settings.shelf_gateway_address, settings) as shelf,
        Background() as background,
    ):
        streams = Streams(settings.max_open_streams)
        app = _app(HostAgentStub(host), ShelfGatewayStub(shelf), RunLog(store, background), streams, store, settings)
        server = _Server(
            uvicorn.Config(
                app,
                http=BoundedHttp,
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,  # A URL may carry a ticket.
                server_header=False,
                proxy_headers=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=math.ceil(settings.drain_seconds + 1),
            )
        )
        serving = asyncio.create_task(server.serve([edge_socket(settings)]))
        try:
            yield
        finally:
            server.should_exit = True
            # A host that began draining at the same moment ends its last runs first.
            await asyncio.wait([serving], timeout=settings.drain_seconds + 0.5)
            streams.hang_up()
            await serving


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return self.openapi_schema or with_payloads(super().openapi())


class _Server(uvicorn.Server):
    def capture_signals(self) -> Any:
        return nullcontext()  # Whoever runs the service decides when it stops.


def _app(
    host: HostAgentStub, shelf: ShelfGatewayStub, run_log: RunLog, streams: Streams, store: Store, settings: Settings
) -> ASGIApp:
    app = _App(
        title="huojia",
        version=version("huojia"),
        responses=PROBLEMS,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    answer_errors_as_problems(app)
    identity = Identity(settings)
    add_agent_routes(app, identity, host, run_log, streams, store, settings)
    add_operator_routes(app, identity, host, shelf, store, settings)
    add_page(app)
    guarded = Guard(app, loopback_only=not settings.authenticates)
    if origins := split_list(settings.cors_origins):
        return CORSMiddleware(guarded, origins, ["GET", "POST", "DELETE"], ["*"], expose_headers=["Retry-After"])
    return guarded
