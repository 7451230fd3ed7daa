"""A client that behaves as the docs ask: it repeats a message under one key, and resumes a stream where it left off."""

import asyncio
import secrets
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import aiohttp
import orjson

MESSAGES = (
    "好医保长期医疗",
    "推荐医疗险",
    "500元以内的意外险",
    "重疾险",
    "给全家买保险",
    "爸爸62岁有高血压，能买什么医疗险",
    "去日本滑雪买什么保险",
    "给3岁宝宝买保险",
    "换一批",
    "第一个的免赔额是多少",
)
ENDINGS = ("agent:done", "agent:error")
PASSING_FAULTS = (aiohttp.ClientError, TimeoutError)
_TURN_SECONDS = 120


@dataclass
class Run:
    id: str
    url: str
    began: float = 0
    events: list = field(default_factory=list)

    @property
    def result(self):
        return self.events[-1].get("code", "done")

    @property
    def has_ended(self):
        return bool(self.events) and self.events[-1]["type"] in ENDINGS

    @property
    def prod_nos(self):
        cards = (card for event in self.events for card in event.get("cards", event.get("shelfCards", [])))
        return {card["prodNo"] for card in cards}


async def frames(response):
    """The number and data of each whole event."""
    pending = b""
    async for chunk in response.content.iter_any():
        *whole, pending = (pending + chunk).split(b"\n\n")
        for frame in whole:
            if frame.startswith(b"id: "):
                number, _, data = frame.split(b"\n")
                yield int(number[4:-2]), orjson.loads(data.removeprefix(b"data: "))


class Shopper:
    """A patient one rides out faults, and drops its own connection now and then."""

    def __init__(self, http, edges, dice, patient=False):
        self._http = http
        self._edges = edges
        self._dice = dice
        self._patient = patient
        self.counts = Counter()

    async def turn(self, message, session=None):
        async with asyncio.timeout(_TURN_SECONDS):
            return await self.follow(await self.send(message, session))

    async def send(self, message, session=None):
        began, path = time.monotonic(), f"/agent/sessions/{session or secrets.token_hex(8)}/messages"
        headers = {"Idempotency-Key": secrets.token_hex(8)}
        accepted = await self.call("POST", path, json={"message": message}, headers=headers)
        return Run(accepted["agentRunId"], accepted["eventsUrl"], began)

    async def call(self, method, path, **options):
        while True:
            try:
                async with self._http.request(method, self._dice.choice(self._edges) + path, **options) as response:
                    if response.ok:
                        return await response.json(content_type=None)
                    assert self._patient and response.status == 503, f"{response.status} {await response.text()}"
            except PASSING_FAULTS:
                if not self._patient:
                    raise
            self.counts["repeated calls"] += 1
            await asyncio.sleep(0.1)

    async def follow(self, run):
        while True:
            with suppress(*PASSING_FAULTS):
                await self._read(run)
            if run.has_ended:
                return run
            assert self._patient, f"the stream of {run.id} closed early"
            self.counts["resumed streams"] += 1
            await asyncio.sleep(0.02)

    async def _read(self, run):
        url, cursor = self._dice.choice(self._edges) + run.url, {"Last-Event-ID": f"{len(run.events)}-0"}
        async with self._http.get(url, headers=cursor) as response:
            assert response.status == 200, f"the stream of {run.id} answered {response.status}"
            async for number, event in frames(response):
                assert number == len(run.events) + 1, f"{run.id} sent event {number} after {len(run.events)}"
                assert not run.has_ended, f"{run.id} went on after its ending"
                run.events.append(event)
                if self._patient and self._dice.random() < 0.05:
                    response.close()
                    return
