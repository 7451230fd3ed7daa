"""A run's events as a resumable Server-Sent Events stream."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

import orjson
from prometheus_client import Gauge
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from huojia.errors import HuojiaError, InvalidError, OverloadedError
from huojia.json_form import event_json
from huojia.run_log import Page

OPEN_STREAMS = Gauge("huojia_open_streams", "SSE streams waiting for events", multiprocess_mode="livesum")

MEDIA_TYPE = "text/event-stream"
_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
_HEARTBEAT = b": waiting\n\n"
_COME_BACK = b"retry: 500\n\n"


def parse_cursor(cursor: str | None) -> int:
    """The number of the last event that the caller has."""
    if matched := re.fullmatch(r"([0-9]{1,15})(-[0-9]{1,15})?", cursor or "0"):
        return int(matched[1])
    raise InvalidError("the cursor must be the id of an event, such as 3-0")


def frames(page: Page) -> bytes:
    numbered = enumerate(map(event_json, page.events), start=page.last - len(page.events) + 1)
    return b"".join(
        b"id: %d-0\nevent: %b\ndata: %b\n\n" % (number, event["type"].encode(), _one_line(orjson.dumps(event)))
        for number, event in numbered
    )


def _one_line(data: bytes) -> bytes:
    """Some clients split lines at these three, which JSON leaves unescaped."""
    return (
        data.replace(b"\xe2\x80\xa8", rb"\u2028").replace(b"\xe2\x80\xa9", rb"\u2029").replace(b"\xc2\x85", rb"\u0085")
    )


class Streams:
    def __init__(self, most: int) -> None:
        self._most = most
        self.open: set[asyncio.Timeout] = set()

    def hang_up(self) -> None:
        """Their clients resume on another replica."""
        for patience in self.open:
            _expire(patience)

    async def respond(self, pages: AsyncGenerator[Page]) -> Response:
        """Reads the first page before answering, because it decides the status."""
        try:
            first = await anext(pages)
        except HuojiaError as error:
            if not error.retryable:
                raise
            # EventSource gives up for good on any status but 200.
            return Response(_COME_BACK, headers=_HEADERS, media_type=MEDIA_TYPE)
        if not first.ended and len(self.open) < self._most:
            return _LiveStream(first, pages, self)
        await pages.aclose()
        if not first.ended:
            raise OverloadedError("too many streams are open")
        if not first.events:
            return Response(status_code=204)
        return Response(frames(first), headers=_HEADERS, media_type=MEDIA_TYPE)


class _LiveStream(Response):
    media_type = MEDIA_TYPE

    def __init__(self, first: Page, pages: AsyncGenerator[Page], streams: Streams) -> None:
        self.status_code = 200
        self.background = None
        self.init_headers(_HEADERS)
        self._first = first
        self._pages = pages
        self._streams = streams

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        last = _COME_BACK
        with OPEN_STREAMS.track_inprogress(), suppress(TimeoutError, HuojiaError):
            async with aclosing(self._pages), asyncio.timeout(None) as patience:
                self._streams.open.add(patience)
                watching = asyncio.create_task(_expire_on_disconnect(receive, patience))
                try:
                    last = frames(await self._send_all_but_last(send))
                finally:
                    watching.cancel()
                    self._streams.open.remove(patience)
        await send({"type": "http.response.body", "body": last})

    async def _send_all_but_last(self, send: Send) -> Page:
        page = self._first
        while not page.ended:
            await send({"type": "http.response.body", "body": frames(page) or _HEARTBEAT, "more_body": True})
            page = await anext(self._pages)
        return page


async def _expire_on_disconnect(receive: Receive, patience: asyncio.Timeout) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    _expire(patience)


def _expire(patience: asyncio.Timeout) -> None:
    if not patience.expired():
        patience.reschedule(0)
