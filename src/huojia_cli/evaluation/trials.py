"""Puts a case to services that were started for the purpose."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from huojia.errors import HuojiaError
from huojia.json_form import Json
from huojia.rpc.client import open_channel
from huojia.settings import Settings
from huojia.v1.host_agent_pb2 import StartRunRequest
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia_cli.evaluation.cases import Pair
from huojia_cli.serve import SERVICES
from huojia_cli.suite import in_this_process
from huojia_cli.turns import events_of


@asynccontextmanager
async def open_host(settings: Settings) -> AsyncIterator[HostAgentStub]:
    async with in_this_process(settings, SERVICES[:3]) as own, open_channel(own.host_agent_address, own) as channel:
        yield HostAgentStub(channel)


async def reuses_pool(host: HostAgentStub, pair: Pair) -> bool:
    channel = secrets.token_hex(8)  # Channels share no pools, so each pair meets an empty cache.
    await first_turn(host, pair.a, channel=channel)
    return "product:cache_hit" in await first_turn(host, pair.b, channel=channel)


async def first_turn(host: HostAgentStub, text: str, channel: str = "", max_cards: int = 0) -> dict[str, Json]:
    message = StartRunRequest(session_id=secrets.token_hex(8), message=text, channel=channel, max_cards=max_cards)
    events = {event["type"]: event async for event in events_of(host, message)}
    if error := events.get("agent:error"):
        raise HuojiaError(f"the case {text!r} ended in an error: {error['code']}")
    return events
