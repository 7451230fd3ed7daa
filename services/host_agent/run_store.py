"""The host's writes to Redis: runs, their events and their sessions."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from huojia import keys
from huojia.errors import ConflictError, NotFoundError
from huojia.run_log import PRELUDE, run_keys
from huojia.store import Script, Store
from huojia.text import digest
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import RunStatus, StartRunRequest
from huojia.v1.need_pb2 import Conversation

# A session's `queue` lists its unfinished runs, oldest first.
_PLACE = """
local function place(session, run_id)
  local state = redis.call('HMGET', session, 'queue', 'conversation', 'clicked')
  local prefix, ahead = KEYS[1]:sub(1, -#run_id - 1), ''
  for other in (state[1] or ''):gmatch('%x+') do
    if other == run_id then break end
    if redis.call('EXISTS', prefix .. other) == 1 then ahead = other end
  end
  return {ahead, state[2] or '', state[3] or ''}
end
"""
# A repeat takes over a run that has written nothing yet: its first host may have died, or never heard the reply.
_START = Script(
    PRELUDE
    + _PLACE
    + """
local run_id, host, owner, message, fingerprint, ticket, accepted, lost, ttl = unpack(ARGV)
local session, turns = KEYS[3], KEYS[4]
local stored = redis.call('HMGET', KEYS[1], 'fingerprint', 'ticket')
if stored[1] then
  if stored[1] ~= fingerprint then return false end
  if redis.call('XLEN', KEYS[2]) ~= 1 then return {stored[2], 0} end
  redis.call('HSET', KEYS[1], 'host', host)
  renew()
  return {stored[2], 0, unpack(place(session, run_id))}
end
redis.call('HSET', KEYS[1], 'owner', owner, 'session', session, 'message', message, 'fingerprint', fingerprint,
  'ticket', ticket, 'lost', lost, 'host', host)
redis.call('DEL', KEYS[2])
redis.call('HSET', session, 'queue', (redis.call('HGET', session, 'queue') or '') .. run_id .. ' ')
redis.call('ZREMRANGEBYSCORE', turns, 0, string.format('%.0f', (now - 2 * ttl * 1000) * 1000))
redis.call('ZADD', turns, clock[1] .. string.format('%06d', clock[2]), run_id)
for _, key in ipairs({KEYS[1], session, turns}) do redis.call('EXPIRE', key, ttl) end
renew()
append(run_id, RUNNING, {accepted})
return {ticket, 1, unpack(place(session, run_id))}
"""
)
# `first` is the number of the first event given. Those already written are skipped, so a retry adds nothing twice.
_APPEND = Script(
    PRELUDE
    + """
local run_id, host, ticket, first, status, conversation = unpack(ARGV, 1, 6)
local run = redis.call('HMGET', KEYS[1], 'host', 'ticket', 'session')
if run[1] ~= host or run[2] ~= ticket then return false end
if conversation ~= '' then
  redis.call('HSET', run[3], 'conversation', conversation, 'clicked', '')
  redis.call('PEXPIRE', run[3], redis.call('PTTL', KEYS[1]), 'NX')
end
append(run_id, status, {unpack(ARGV, 7 + math.max(0, redis.call('XLEN', KEYS[2]) + 1 - first))})
return true
"""
)
_CANCEL = Script(
    PRELUDE
    + f"""
if redis.call('HGET', KEYS[1], 'status') ~= RUNNING then return false end
append(ARGV[1], FAILED, {{ARGV[2]}})
redis.call('PUBLISH', '{keys.STOPPED_CHANNEL}', ARGV[1])
return true
"""
)
_RENEW = Script(PRELUDE + "if redis.call('HGET', KEYS[1], 'host') == ARGV[1] then renew() return true end")
_CLICK = Script("""
local session = redis.call('HGET', KEYS[1], 'session')
if not session then return 0 end
if redis.call('EXISTS', session) == 1 then redis.call('HSET', session, 'clicked', 1) end
return redis.call('HSETNX', KEYS[1], 'click:' .. ARGV[1], 1)
""")
_PLACE_NOW = Script(_PLACE + "return place(KEYS[2], ARGV[1])")
_RUN_IDS = Script("return redis.call('ZRANGE', KEYS[1], -ARGV[1], -1)")
# ARGV are the key prefixes of a run. The session's hash tag puts them all in its slot.
# It works in batches, newest first, so that a very long session does not hold Redis up.
_DELETE = Script(f"""
for _, run_id in ipairs(redis.call('ZRANGE', KEYS[2], -500, -1)) do
  if redis.call('HEXISTS', ARGV[1] .. run_id, 'lease') == 1 then
    redis.call('PUBLISH', '{keys.STOPPED_CHANNEL}', run_id)
    redis.call('PUBLISH', '{keys.APPENDED_CHANNEL}', run_id)
  end
  for _, prefix in ipairs(ARGV) do redis.call('DEL', prefix .. run_id) end
  redis.call('ZREM', KEYS[2], run_id)
end
redis.call('DEL', KEYS[1])
return redis.call('EXISTS', KEYS[2])
""")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a run stands in its session. The conversation is final once no run is ahead."""

    run_ahead: str
    conversation: bytes
    clicked: bool


@dataclass(frozen=True, slots=True)
class Started:
    ticket: str
    is_new: bool
    place: Place | None  # None if the run is not this host's to work on.


class RunStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._host = secrets.token_hex(8)

    async def start(self, run_id: str, request: StartRunRequest, accepted: AgentEvent, lost: AgentEvent) -> Started:
        fingerprint = digest(request.message, request.channel, str(request.max_cards))
        stored = await self._store.run(
            _START,
            (*run_keys(run_id), *_session_keys(request.owner, request.session_id)),
            *(run_id, self._host, request.owner, request.message, fingerprint, secrets.token_urlsafe(18)),
            *(accepted.SerializeToString(), lost.SerializeToString(), keys.RUN_TTL_SECONDS),
        )
        if not stored:
            raise ConflictError("this idempotency key was used for a different message")
        ticket, is_new, *place = stored
        return Started(ticket.decode(), bool(is_new), _place(*place) if place else None)

    async def place(self, run_id: str, owner: str, session_id: str) -> Place:
        names = (keys.agent_run(run_id), keys.session(owner, session_id))
        return _place(*await self._store.run(_PLACE_NOW, names, run_id))

    async def append(
        self,
        run_id: str,
        ticket: str,
        first: int,
        events: Sequence[AgentEvent],
        status: RunStatus.ValueType,
        conversation: Conversation | None,
    ) -> bool:
        """False if the run has ended or has another host, in which case nothing is written."""
        remembered = conversation.SerializeToString() if conversation else b""
        written = (event.SerializeToString() for event in events)
        fence = (run_id, self._host, ticket)
        return bool(await self._store.run(_APPEND, run_keys(run_id), *fence, first, status, remembered, *written))

    async def cancel(self, run_id: str, ending: AgentEvent) -> bool:
        return bool(await self._store.run(_CANCEL, run_keys(run_id), run_id, ending.SerializeToString()))

    async def renew(self, run_id: str) -> bool:
        return bool(await self._store.run(_RENEW, run_keys(run_id), self._host))

    async def click(self, run_id: str, prod_no: str) -> bool:
        """False if this card was clicked before."""
        return bool(await self._store.run(_CLICK, [keys.agent_run(run_id)], prod_no))

    async def run_ids(self, owner: str, session_id: str, latest: int) -> list[str]:
        if run_ids := await self._store.run(_RUN_IDS, [keys.session_runs(owner, session_id)], latest):
            return [run_id.decode() for run_id in run_ids]
        raise NotFoundError("there is no such session")

    async def delete_session(self, owner: str, session_id: str) -> None:
        run_id = keys.new_run_id(owner, session_id)
        prefixes = [key.removesuffix(run_id) for key in (*run_keys(run_id), keys.product_run(run_id))]
        while await self._store.run(_DELETE, _session_keys(owner, session_id), *prefixes):
            pass


def _place(run_ahead: bytes, conversation: bytes, clicked: bytes) -> Place:
    return Place(run_ahead.decode(), conversation, bool(clicked))


def _session_keys(owner: str, session_id: str) -> tuple[str, str]:
    return keys.session(owner, session_id), keys.session_runs(owner, session_id)
