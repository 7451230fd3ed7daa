"""Calls to other services: balanced over replicas, bounded by the caller's deadline, failing as HuojiaErrors."""

import json
import math
import time
from collections.abc import AsyncGenerator
from contextvars import ContextVar
from typing import Any, TypeVar

from grpc import aio

from huojia.errors import DeadlineError, HuojiaError, UnavailableError, error_for
from huojia.logs import current_run_id
from huojia.rpc.security import channel_credentials
from huojia.settings import Settings
from huojia.tracing import trace_headers

Request = TypeVar("Request")
Response = TypeVar("Response")

RUN_ID_HEADER = "huojia-run-id"
# On time.monotonic's clock. A server sets it from the call that it is serving.
deadline: ContextVar[float] = ContextVar("deadline", default=math.inf)

_SERVICE_CONFIG = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "healthCheckConfig": {"serviceName": ""},  # A replica that is draining gets no new calls.
    # Every call is safe to repeat, so one that a dying replica dropped goes to the next.
    "methodConfig": [
        {
            "name": [{}],
            "retryPolicy": {
                "maxAttempts": 2,
                "initialBackoff": "0.01s",
                "maxBackoff": "0.01s",
                "backoffMultiplier": 1,
                "retryableStatusCodes": ["UNAVAILABLE"],
            },
        }
    ],
}
_OPTIONS = [
    ("grpc.service_config", json.dumps(_SERVICE_CONFIG)),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
    ("grpc.min_reconnect_backoff_ms", 2000),  # Despite its name, how long one attempt to connect may take.
    # A frozen or cut-off replica closes no connection. Pings find it out, and its calls are repeated on another.
    ("grpc.keepalive_time_ms", 1000),
    ("grpc.keepalive_timeout_ms", 2000),
    ("grpc.http2.ping_timeout_ms", 2000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.enable_http_proxy", 0),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.max_receive_message_length", 32 << 20),
]


def open_channel(target: str, settings: Settings) -> aio.Channel:
    credentials = channel_credentials(target, settings)
    if not credentials:
        return aio.insecure_channel(target, _OPTIONS)
    scheme, _, addresses = target.partition(":")
    # gRPC would look for a whole list of addresses, as one name, in the server's certificate.
    name = [("grpc.default_authority", addresses.partition(",")[0])] if scheme in ("ipv4", "ipv6") else []
    return aio.secure_channel(target, credentials, _OPTIONS + name)


def seconds_left(most: float) -> float:
    return max(0, min(most, deadline.get() - time.monotonic()))


async def call(method: "aio.UnaryUnaryMultiCallable[Request, Response]", request: Request, within: float) -> Response:
    try:
        return await method(request, timeout=seconds_left(within), metadata=_metadata())
    except aio.AioRpcError as error:
        raise _rebuilt(error) from None


async def stream(
    method: "aio.UnaryStreamMultiCallable[Request, Response]", request: Request, within: float
) -> AsyncGenerator[Response]:
    responses = method(request, timeout=seconds_left(within), metadata=_metadata())
    try:
        async for response in responses:
            yield response
    except aio.AioRpcError as error:
        raise _rebuilt(error) from None
    finally:
        responses.cancel()


def _metadata() -> Any:
    headers = trace_headers()
    if run_id := current_run_id.get():
        headers[RUN_ID_HEADER] = run_id
    return tuple(headers.items())


def _rebuilt(error: aio.AioRpcError) -> HuojiaError:
    kind = error_for(error.code().name)
    # gRPC's own text for these names internal addresses.
    is_outage = kind in (UnavailableError, DeadlineError)
    return kind("a service that this request needs is unavailable" if is_outage else error.details())
