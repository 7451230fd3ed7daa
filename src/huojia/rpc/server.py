"""A gRPC server with health checks and reflection, whose handlers only raise HuojiaErrors."""

import asyncio
import inspect
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from types import SimpleNamespace
from typing import Any, NoReturn

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from grpc import aio
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from huojia.errors import HuojiaError, SetupError
from huojia.logs import current_run_id
from huojia.rpc.client import RUN_ID_HEADER, deadline
from huojia.rpc.security import server_credentials
from huojia.settings import Settings, split_list
from huojia.tracing import span

log = logging.getLogger(__name__)

Context = aio.ServicerContext[Any, Any]

_OPTIONS = [
    ("grpc.so_reuseport", 0),
    ("grpc.http2.max_ping_strikes", 0),  # Clients ping every second.
    ("grpc.max_connection_age_ms", 120_000),  # A client looks for new replicas only when a connection closes.
]


@asynccontextmanager
async def serving(
    service: ServiceDescriptor,
    register: Callable[[Any, aio.Server], None],
    servicer: object,
    address: str,
    settings: Settings,
    drain: Callable[[], Awaitable[None]] | None = None,
) -> AsyncIterator[None]:
    """Serves until the block ends, then reports NOT_SERVING, awaits `drain` and lets open calls finish."""
    server = aio.server(options=_OPTIONS)
    handlers = {method.name: _guarded(method.full_name, getattr(servicer, method.name)) for method in service.methods}
    register(SimpleNamespace(**handlers), server)
    checks = health.aio.HealthServicer()
    await checks.set(service.full_name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection([service.full_name, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    for each in split_list(settings.listen or address):
        _listen(server, each, settings)
    await server.start()
    try:
        yield
    finally:
        await checks.enter_graceful_shutdown()
        if drain:
            await drain()
        await server.stop(1 if drain else settings.drain_seconds)
        # Clients' health watches are still unwinding, and gRPC prints a traceback for any that the loop's end cuts off.
        await asyncio.sleep(0.03)


def _listen(server: aio.Server, address: str, settings: Settings) -> None:
    credentials = server_credentials(address, settings)
    try:
        server.add_secure_port(address, credentials) if credentials else server.add_insecure_port(address)
    except RuntimeError:
        raise SetupError(f"cannot listen on {address}: it is in use, or not an address of this machine") from None


# Wrapping each handler costs a call far less than a grpc.aio interceptor does.
def _guarded(name: str, handler: Callable[..., Any]) -> Callable[..., Any]:
    async def unary(request: Any, context: Context) -> Any:
        try:
            with _on_behalf_of(context, name):
                return await handler(request, context)
        except Exception as error:
            await _abort(context, name, error)

    async def streaming(request: Any, context: Context) -> None:
        try:
            with _on_behalf_of(context, name):
                async with aclosing(handler(request, context)) as responses:
                    async for response in responses:
                        await context.write(response)
        except Exception as error:
            await _abort(context, name, error)

    return streaming if inspect.isasyncgenfunction(handler) else unary


@contextmanager
def _on_behalf_of(context: Context, name: str) -> Iterator[None]:
    headers: dict[str, Any] = {key: value for key, value in context.invocation_metadata() or ()}  # noqa: C416
    remaining = context.time_remaining()
    deadline.set(math.inf if remaining is None else time.monotonic() + remaining)
    current_run_id.set(headers.get(RUN_ID_HEADER, ""))
    with span(name, headers):
        yield


async def _abort(context: Context, name: str, error: Exception) -> NoReturn:
    if not isinstance(error, HuojiaError):
        log.error("%s failed", name, exc_info=error)
        error = HuojiaError("internal error")
    await context.abort(grpc.StatusCode[error.grpc_status], str(error)[:300])
