"""Idle streams, all on one edge and each on a run of its own."""

import asyncio
import statistics
import time

import psutil

from chaos.scripted_host import scripted_host
from chaos.shopper import MESSAGES, Shopper
from tests.support.processes import eventually

_STREAMS_A_SECOND_HELD = 100  # So 2,000 streams are silent for 20 s.
_CONNECTIONS = 33


async def idle_streams(deployment, count):
    edge = psutil.Process(deployment.of("event_gateway")[0].process.pid)
    shopper = Shopper(deployment.http, deployment.edges[:1], deployment.dice("streams"))
    memory = edge.memory_info().rss
    async with scripted_host(deployment) as host, asyncio.TaskGroup() as following:
        runs = []
        for _ in range(count):
            runs.append(await host.start())
            following.create_task(shopper.follow(runs[-1]))  # It fails if its connection closes early.

        async def all_open():
            return all(run.events for run in runs)

        await eventually(all_open, within=60)
        seconds = await _turns_for(shopper, count / _STREAMS_A_SECOND_HELD)
        memory = edge.memory_info().rss - memory
        connections = sum(it.raddr[1:] == (deployment.redis_server.port,) for it in edge.net_connections())
        for run in runs:
            await host.write(run, 2, is_last=True)
    assert 0 < connections <= _CONNECTIONS, f"the edge held {connections} connections to Redis"
    assert {run.result for run in runs} == {"done"}
    return (
        f"{count} streams open on {connections} Redis connections at {memory / count / 1024:.0f} KiB each, "
        f"while {len(seconds)} turns completed in a median of {statistics.median(seconds) * 1000:.0f} ms"
    )


async def _turns_for(shopper, duration):
    seconds, until = [], time.monotonic() + duration
    while time.monotonic() < until:
        run = await shopper.turn(MESSAGES[0])
        assert run.prod_nos, f"a turn ended with {run.result} and no cards"
        seconds.append(time.monotonic() - run.began)
    return seconds
