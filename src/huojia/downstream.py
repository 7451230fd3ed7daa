"""JSON over HTTP to a service of the operator's, with a deadline, retries and a circuit breaker."""

import asyncio
import re
import ssl
from typing import Any, Self

import httpx2
import orjson
from prometheus_client import Counter
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt, wait_random_exponential

from huojia.breaker import Breaker
from huojia.errors import SetupError, UnavailableError
from huojia.logs import current_run_id
from huojia.rpc.client import RUN_ID_HEADER, seconds_left
from huojia.settings import Settings
from huojia.tracing import span, trace_headers

CALLS = Counter("huojia_downstream_calls", "Calls to the operator's own services", ["service", "result"])

MAX_REPLY_BYTES = 32 << 20
_ATTEMPTS = 3
_FAILURES_TO_OPEN = 5
_PROBE_SECONDS = 1
_CONNECTIONS = httpx2.Limits(max_connections=100, max_keepalive_connections=100)


class _PassingError(UnavailableError):
    """A fault that may be gone at the next attempt."""


class Downstream:
    """`service` is the word in its setting, as in HUOJIA_SHELF_URL. No error quotes the URL, a request or a reply."""

    def __init__(self, service: str, url: str, auth: dict[str, str], timeout_seconds: float) -> None:
        self._service = service
        self._url = checked_url(f"HUOJIA_{service.upper()}_URL", url)
        self._timeout_seconds = timeout_seconds
        self._breaker = Breaker(f"{service} service", failures=_FAILURES_TO_OPEN, rest_seconds=_PROBE_SECONDS)
        self._client = httpx2.AsyncClient(
            headers={"Content-Type": "application/json", "Accept": "application/json"} | auth,
            timeout=None,  # Its own is per read, which a dripping reply would defeat.
            limits=_CONNECTIONS,
            verify=ssl.create_default_context(),
            trust_env=False,
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.aclose()

    async def post(self, request: dict[str, Any]) -> Any:
        """The reply, or an UnavailableError. The request may be sent more than once."""
        if not self._breaker.admits():
            raise self._failure("skipped", "it keeps failing, and was not called")
        within = seconds_left(self._timeout_seconds)
        try:
            with span(f"POST {self._service}"):
                async with asyncio.timeout(within):
                    reply = await self._with_retries(orjson.dumps(request))
        except TimeoutError:
            if within >= min(self._timeout_seconds, _PROBE_SECONDS):  # A caller in a hurry says nothing of the service.
                self._breaker.failed()
            raise self._failure("timeout", f"no answer in {within:.2g} s") from None
        except UnavailableError as error:
            # A refusal may be about this one request, and costs the next caller no wait.
            self._breaker.failed() if isinstance(error, _PassingError) else self._breaker.answered()
            raise self._failure("failed", str(error)) from None
        self._breaker.answered()
        CALLS.labels(self._service, "ok").inc()
        return reply

    async def products(self, request: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
        """The records of a reply in the shape `{"products": [{"prodNo": …}]}`, each with its number."""
        match await self.post(request):
            case {"products": list(records)}:
                return [
                    (str(record["prodNo"]).strip(), record)
                    for record in records
                    if type(record) is dict and type(record.get("prodNo")) in (str, int)
                ]
        raise UnavailableError(f'the {self._service} service failed: its reply has no list of "products"')

    async def _with_retries(self, body: bytes) -> Any:
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(_PassingError),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=wait_random_exponential(multiplier=0.05),
            reraise=True,
        )
        return await retrying(self._attempt, body)

    async def _attempt(self, body: bytes) -> Any:
        headers = trace_headers()
        if run_id := current_run_id.get():
            headers[RUN_ID_HEADER] = run_id
        try:
            async with self._client.stream("POST", self._url, content=body, headers=headers) as response:
                return await _json_of(response)
        except httpx2.RequestError as error:
            raise _PassingError(type(error).__name__) from None

    def _failure(self, result: str, cause: str) -> UnavailableError:
        CALLS.labels(self._service, result).inc()
        return UnavailableError(f"the {self._service} service failed: {cause}")


def operator_service(service: str, url: str, settings: Settings) -> Downstream:
    auth = auth_header("HUOJIA_DOWNSTREAM_AUTH_HEADER", settings.downstream_auth_header)
    return Downstream(service, url, auth, settings.downstream_timeout_seconds)


def auth_header(setting: str, line: str | None) -> dict[str, str]:
    if not line:
        return {}
    if found := re.fullmatch(r"([A-Za-z0-9_-]+): *([!-~][ -~]*)", line.strip()):
        return {found[1]: found[2]}
    raise SetupError(f"{setting} must be one header in ASCII, such as 'Authorization: Bearer TOKEN'")


async def _json_of(response: httpx2.Response) -> Any:
    if not response.is_success:
        is_passing = response.is_server_error or response.status_code == httpx2.codes.TOO_MANY_REQUESTS
        raise (_PassingError if is_passing else UnavailableError)(f"HTTP {response.status_code}")
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise UnavailableError(f"its reply is larger than {MAX_REPLY_BYTES >> 20} MiB")
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        raise UnavailableError("its reply is not JSON") from None


def checked_url(setting: str, text: str) -> httpx2.URL:
    try:
        url = httpx2.URL(text)
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise SetupError(f"{setting} must be an http:// or https:// address")
    return url
