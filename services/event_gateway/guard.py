"""What every request passes before it reaches a route."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from event_gateway.problems import problem
from huojia.errors import HuojiaError, InvalidError, TooLargeError
from huojia.listening import is_loopback

MAX_BODY_BYTES = 64 * 1024


class Guard:
    def __init__(self, app: ASGIApp, loopback_only: bool) -> None:
        self._app = app
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope))
        await (problem(refusal) if refusal else self._app)(scope, receive, send)

    def _refusal(self, headers: Headers) -> HuojiaError | None:
        host = headers.get("host", "")
        # Without this, any web page could reach the edge by pointing its own name at 127.0.0.1.
        if self._loopback_only and not (is_loopback(host) or is_loopback(host.rpartition(":")[0])):
            return InvalidError("with no authentication configured, Host must be localhost or a loopback address")
        # FastAPI enforces the limit as the body arrives, but answers a declared length in plain text.
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return TooLargeError(f"the body may be at most {MAX_BODY_BYTES} bytes")
        return None
