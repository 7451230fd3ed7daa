"""A scripted OpenAI-compatible chat server on loopback. A call that the script does not expect fails the test."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from huojia.product_runs import load_product_runs
from huojia.store import open_store
from tests.support.client import fresh_id


def completion(finish_reason="stop", **message):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish_reason}
    return {"object": "chat.completion", "choices": [choice], "usage": {"prompt_tokens": 11, "completion_tokens": 3}}


def says(text):
    return completion(content=text)


def raw_call(name, arguments, **message):
    call = {"id": "call_1", "type": "function", "function": {"name": name, "arguments": arguments}}
    return completion("tool_calls", content=None, tool_calls=[call], **message)


def calls(name, **arguments):
    return raw_call(name, json.dumps(arguments, ensure_ascii=False))


def answers(status, body, content_type="application/json"):
    async def step(request, writer):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        writer.write(_head(status, f"Content-Length: {len(data)}", content_type) + data)

    return step


def after(event, reply):
    async def step(request, writer):
        await event.wait()
        await answers(200, reply)(request, writer)

    return step


async def hangs(request, writer):
    await asyncio.Event().wait()


async def drips(request, writer):
    writer.write(_head(200, "Transfer-Encoding: chunked"))
    while True:
        writer.write(b"1\r\n\n\r\n")
        await asyncio.sleep(0.02)


async def hangs_up(request, writer):
    writer.transport.abort()


def _head(status, length, content_type="application/json"):
    return f"HTTP/1.1 {status} X\r\nContent-Type: {content_type}\r\nConnection: close\r\n{length}\r\n\r\n".encode()


class Provider:
    """A step of the script is a response body, or a coroutine function that writes the response itself."""

    def __init__(self):
        self.script = deque()
        self.requests = []
        self.unexpected = []
        self.called = asyncio.Event()
        self.abandoned = asyncio.Event()  # The client hung up before it had an answer.

    def plays(self, *steps):
        self.script += steps

    def tool_result(self, request_number):
        return json.loads(self.requests[request_number]["messages"][-1]["content"])

    def check_and_reset(self):
        unexpected, unplayed = self.unexpected, list(self.script)
        self.__init__()
        assert not unexpected, "the model was called when it should not have been"
        assert not unplayed, "the model was called less often than scripted"

    async def serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().split("\r\n")
            length = next(int(line.partition(":")[2]) for line in lines if line.startswith("content-length"))
            await self._play(json.loads(await reader.readexactly(length)), reader, writer)
        writer.close()

    async def _play(self, request, reader, writer):
        self.requests.append(request)
        self.called.set()
        if not self.script:
            self.unexpected.append(request)
        step = self.script.popleft() if self.script else answers(500, {})
        answering = asyncio.create_task((step if callable(step) else answers(200, step))(request, writer))
        leaving, abandoned = asyncio.create_task(reader.read()), self.abandoned
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not answering.done():
            abandoned.set()
        answering.cancel()
        leaving.cancel()
        await asyncio.gather(answering, leaving, return_exceptions=True)


async def checked_turn(suite, message, session=None, channel=None):
    """A turn on a cold cache, whose events are in order whatever the model did."""
    turn = await suite.turn(message, session, channel=channel or fresh_id())
    assert turn.types[:2] == ["agent:accepted", "intent:classified"]
    assert turn.types[-1] == "agent:done"
    assert turn.types.count("intent:classified") == 1
    shelves = [event["shelfCards"] for event in turn.events if event["type"] == "product:shelf_ready"]
    assert shelves == ([turn.cards] if "product:filtered" in turn.types else [])
    return turn


async def notes_of(suite, turn):
    async with open_store(suite.settings) as store:
        return "\n".join(note for run in await load_product_runs(store, turn.run_id) for note in run.notes)
