"""A run's events in Redis, and the fence that gives every run exactly one ending.

A running run holds a lease that its host renews. It also holds the event that ends it should the lease lapse, so any
reader can end it in the script that notices.
"""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from prometheus_client import Counter

from huojia import keys
from huojia.background import Background
from huojia.errors import InvalidError, NotFoundError
from huojia.limits import checked_id
from huojia.store import Script, Store
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import RUN_STATUS_DONE, RUN_STATUS_ERROR, RUN_STATUS_RUNNING, Run, RunStatus

LEASE_SECONDS = 6
RUNS_LAPSED = Counter("huojia_runs_lapsed", "Runs ended by a reader because their host had gone silent")

# What every script on a run starts with. KEYS[1] is the run and KEYS[2] its events.
PRELUDE = f"""
local RUNNING, FAILED = '{RUN_STATUS_RUNNING}', '{RUN_STATUS_ERROR}'
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function renew() redis.call('HSET', KEYS[1], 'lease', string.format('%d', now + {LEASE_SECONDS * 1000})) end
local function append(run_id, status, events)
  local count = redis.call('XLEN', KEYS[2])
  for i, event in ipairs(events) do redis.call('XADD', KEYS[2], (count + i) .. '-0', 'event', event) end
  redis.call('PEXPIRE', KEYS[2], redis.call('PTTL', KEYS[1]))
  redis.call('HSET', KEYS[1], 'status', status)
  if status ~= RUNNING then
    local session = redis.call('HGET', KEYS[1], 'session')
    local queue = redis.call('HGET', session, 'queue')
    if queue then redis.call('HSET', session, 'queue', (queue:gsub(run_id .. ' ', ''))) end
    redis.call('HDEL', KEYS[1], 'lost', 'lease', 'host')
  end
  if count > 0 then redis.call('PUBLISH', '{keys.APPENDED_CHANNEL}', run_id) end
end
"""

_READ = Script(
    PRELUDE
    + """
local run_id, owner, ticket, after = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
local run = redis.call('HMGET', KEYS[1], 'status', 'owner', 'ticket', 'lease', 'lost', 'message')
local allowed = run[2] == owner
if ticket ~= '' then allowed = run[3] == ticket end
if not allowed then return false end
local lease = (run[4] or now) - now
local lapsed = run[1] == RUNNING and lease <= 0
if lapsed then
  append(run_id, FAILED, {run[5]})
  run[1] = FAILED
end
local count = redis.call('XLEN', KEYS[2])
if count == 0 then return false end
if after < 0 then after = count - 1 end
local page = {tonumber(run[1]), count, lease, run[6], run[3], lapsed}
for _, entry in ipairs(redis.call('XRANGE', KEYS[2], string.format('%d', after + 1), '+')) do
  page[#page + 1] = entry[2][2]
end
return page
"""
)


@dataclass(frozen=True, slots=True)
class Page:
    """The events after a cursor. `last` is the number of the run's latest event, counting from 1."""

    events: Sequence[AgentEvent]
    last: int
    status: RunStatus.ValueType
    lease_seconds: float
    user_message: str
    ticket: str

    @property
    def ended(self) -> bool:
        return self.status in (RUN_STATUS_DONE, RUN_STATUS_ERROR)


def run_keys(run_id: str) -> tuple[str, str]:
    return keys.agent_run(checked_id("the run id", run_id)), keys.events(run_id)


class RunLog:
    """Reads runs. All followers in a process share one subscription."""

    def __init__(self, store: Store, background: Background) -> None:
        self._store = store
        self._background = background
        self._listener: asyncio.Task[None] | None = None
        self._followers: dict[str, set[asyncio.Event]] = {}

    async def snapshot(self, run_id: str, owner: str) -> Run:
        page = await self._read(run_id, owner, "", after=-1)
        ending = page.events[-1] if page.ended else None
        return Run(
            agent_run_id=run_id,
            status=page.status,
            user_message=page.user_message,
            terminal_event=ending,
            ticket=page.ticket,
        )

    async def follow(self, run_id: str, owner: str, after: int = 0, ticket: str = "") -> AsyncGenerator[Page]:
        """Pages up to the run's end: one at once, then at least one each lease, which may be empty."""
        self._listener = self._listener or self._background.start(
            self._store.listen(keys.APPENDED_CHANNEL, self._wake, self._wake_all)
        )
        woken = asyncio.Event()
        self._followers.setdefault(run_id, set()).add(woken)
        try:
            while True:
                woken.clear()
                page = await self._read(run_id, owner, ticket, after)
                if after > page.last and not page.ended:
                    raise InvalidError("the cursor is past the run's latest event")
                yield page
                if page.ended:
                    return
                after = page.last
                with suppress(TimeoutError):
                    async with asyncio.timeout(page.lease_seconds):
                        await woken.wait()
        finally:
            self._followers[run_id].discard(woken)
            if not self._followers[run_id]:
                del self._followers[run_id]

    async def _read(self, run_id: str, owner: str, ticket: str, after: int) -> Page:
        found = await self._store.run(_READ, run_keys(run_id), run_id, owner, ticket, after)
        if not found:
            raise NotFoundError("there is no such run")
        status, last, lease_ms, message, own_ticket, lapsed, *events = found
        if lapsed:
            RUNS_LAPSED.inc()
        parsed = [AgentEvent.FromString(event) for event in events]
        return Page(parsed, last, status, lease_ms / 1000, message.decode(), own_ticket.decode())

    def _wake(self, run_id: str) -> None:
        for follower in self._followers.get(run_id, ()):
            follower.set()

    def _wake_all(self) -> None:
        for run_id in self._followers:
            self._wake(run_id)
