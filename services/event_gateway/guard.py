"""What every request passes before it reaches a route."""

from functools import lru_cache
from http import HTTPStatus

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from event_gateway.problems import problem
from huojia.errors import HeadTooLargeError, HuojiaError, InvalidError, TooLargeError
from huojia.listening import is_loopback

MAX_BODY_BYTES = 64 * 1024
MAX_HEAD_BYTES = 32 * 1024
_HEAD_LIMIT = f"the URL and headers may be at most {MAX_HEAD_BYTES} bytes together"


class BoundedHttp(HttpToolsProtocol):
    """uvicorn alone would buffer a header that never ends, and would answer malformed HTTP in plain text."""

    _outside_body = 0

    def data_received(self, data: bytes) -> None:
        self._outside_body += len(data)
        super().data_received(data)
        if self._outside_body > 2 * MAX_HEAD_BYTES:  # Guard holds a head that does end to the exact limit.
            self._refuse(HeadTooLargeError(_HEAD_LIMIT))

    def on_body(self, body: bytes) -> None:
        self._outside_body -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._outside_body = 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        is_long = len(getattr(self, "url", b"")) > MAX_HEAD_BYTES
        self._refuse(HeadTooLargeError(_HEAD_LIMIT) if is_long else InvalidError("the request is not valid HTTP"))

    def _refuse(self, error: HuojiaError) -> None:
        if self.transport.is_closing():
            return
        response = problem(error)
        status = f"HTTP/1.1 {error.http_status} {HTTPStatus(error.http_status).phrase}".encode()
        lines = [status, *map(b": ".join, response.raw_headers), b"connection: close", b"", response.body]
        self.transport.write(b"\r\n".join(lines))
        self.transport.close()


class Guard:
    def __init__(self, app: ASGIApp, loopback_only: bool) -> None:
        self._app = app
        self._counting_body = RequestBodyLimitMiddleware(app, MAX_BODY_BYTES)
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        app = self._counting_body if b"transfer-encoding" in headers else self._app
        refusal = self._refusal(scope, headers)
        await (problem(refusal) if refusal else app)(scope, receive, send)

    def _refusal(self, scope: Scope, headers: dict[bytes, bytes]) -> HuojiaError | None:
        head = [scope["raw_path"], scope["query_string"], *map(b"".join, scope["headers"])]
        if sum(map(len, head)) > MAX_HEAD_BYTES:
            return HeadTooLargeError(_HEAD_LIMIT)
        # Without this, any web page could reach the edge by pointing its own name at 127.0.0.1.
        if self._loopback_only and not _names_loopback(headers.get(b"host", b"")):
            return InvalidError("with no authentication configured, Host must be localhost or a loopback address")
        if float(headers.get(b"content-length", 0)) > MAX_BODY_BYTES:  # int() refuses thousands of leading zeros.
            return TooLargeError(f"the body may be at most {MAX_BODY_BYTES} bytes")
        return None


@lru_cache(16)
def _names_loopback(header: bytes) -> bool:
    host = header.decode("latin-1")
    return is_loopback(host) or is_loopback(host.rpartition(":")[0])
