"""Runs that stay silent until told otherwise, written to Redis by the host agent's own code."""

import asyncio
from contextlib import asynccontextmanager

from chaos.deployment import OWNER
from chaos.shopper import Run
from host_agent.run_store import RunStore
from huojia import keys
from huojia.background import Background
from huojia.settings import Settings
from huojia.store import open_store
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import RUN_STATUS_DONE, RUN_STATUS_RUNNING, StartRunRequest
from tests.support.client import fresh_id

_BATCH = 25


class ScriptedHost:
    def __init__(self, store):
        self._runs = RunStore(store)
        self._tickets = {}

    async def start(self):
        request = StartRunRequest(owner=OWNER, session_id=fresh_id(), message="wait")
        run_id = keys.new_run_id(OWNER, request.session_id)
        started = await self._runs.start(run_id, request, AgentEvent(agent_accepted={}), AgentEvent(agent_error={}))
        self._tickets[run_id] = started.ticket
        return Run(run_id, f"/agent/runs/{run_id}/events?ticket={started.ticket}")

    async def write(self, run, number, is_last):
        event = AgentEvent(agent_done={}) if is_last else AgentEvent(tool_started={})
        status = RUN_STATUS_DONE if is_last else RUN_STATUS_RUNNING
        assert await self._runs.append(run.id, self._tickets[run.id], number, [event], status, None), "a lease lapsed"

    async def keep_leases(self):
        while True:
            pause, run_ids = asyncio.create_task(asyncio.sleep(2)), list(self._tickets)
            for start in range(0, len(run_ids), _BATCH):
                await asyncio.gather(*map(self._runs.renew, run_ids[start : start + _BATCH]))
            await pause


@asynccontextmanager
async def scripted_host(deployment):
    async with open_store(Settings(redis_url=deployment.redis_server.url)) as store, Background() as background:
        host = ScriptedHost(store)
        background.start(host.keep_leases())
        yield host
