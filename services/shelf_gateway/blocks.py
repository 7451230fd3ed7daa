"""Operator blocks. Redis holds them; each replica keeps a copy, with which it mends a Redis that has lost them."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain

from huojia import keys
from huojia.errors import SetupError, UnavailableError
from huojia.store import Script, Store
from huojia.v1.shelf_gateway_pb2 import Block

log = logging.getLogger(__name__)

# One hash, by product number. Its empty field is the version: the time of the last change, in microseconds.
_READ = Script("""
if (redis.call('HGET', KEYS[1], '') or '0') == ARGV[1] then return false end
return redis.call('HGETALL', KEYS[1])
""")
_CHANGE = Script("""
local version = tonumber(redis.call('HGET', KEYS[1], '') or 0)
if version < tonumber(ARGV[1]) then return false end
if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[2]) else redis.call('HSET', KEYS[1], ARGV[2], ARGV[3]) end
local clock = redis.call('TIME')
redis.call('HSET', KEYS[1], '', string.format('%.0f', math.max(version + 1, clock[1] * 1e6 + clock[2])))
return true
""")
_RESTORE = Script("""
if tonumber(redis.call('HGET', KEYS[1], '') or 0) >= tonumber(ARGV[1]) then return end
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], '', ARGV[1])
for i = 2, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
""")
# The key takes it to the node that holds the blocks.
_EVICTS_ANY_KEY = Script("""
local memory = redis.call('INFO', 'memory')
return memory:match('maxmemory:(%d+)') ~= '0' and memory:match('maxmemory_policy:(allkeys%S+)')
""")
_WRITE_SECONDS = 4


class Blocks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._version = 0
        self._copy: dict[str, Block] = {}

    async def open(self) -> None:
        """A Redis that is down now is no reason not to start."""
        with suppress(UnavailableError):
            if policy := await self._store.run(_EVICTS_ANY_KEY, [keys.BLOCKS]):
                raise SetupError(
                    f"Redis could evict operator blocks under {policy.decode()}; use noeviction or volatile-lru"
                )
            await self.current()

    async def current(self) -> dict[str, Block]:
        """The blocks in force at this moment, by product number."""
        known = self._version
        flat = await self._store.run(_READ, [keys.BLOCKS], known)
        if flat is not None:
            stored = dict(zip(flat[::2], flat[1::2], strict=True))
            version = int(stored.pop(b"", 0))
            if version > self._version:
                self._version = version
                self._copy = {prod_no.decode(): Block.FromString(block) for prod_no, block in stored.items()}
            elif version < known:
                await self._restore()
        return self._copy

    async def set(self, prod_no: str, reason: str) -> Block:
        block = Block(prod_no=prod_no, reason=reason, blocked_at=datetime.now(UTC).isoformat(timespec="seconds"))
        await self._change(prod_no, block.SerializeToString())
        return block

    async def clear(self, prod_no: str) -> None:
        await self._change(prod_no, b"")

    async def _change(self, prod_no: str, block: bytes) -> None:
        await self.current()
        arguments = (self._version, prod_no, block)
        if not await self._store.run(_CHANGE, [keys.BLOCKS], *arguments, within=_WRITE_SECONDS, durably=True):
            raise UnavailableError("Redis lost the blocks during the change; try again")
        await self.current()

    async def _restore(self) -> None:
        log.warning("Redis has lost operator blocks; restoring %d from this replica", len(self._copy))
        fields = chain.from_iterable((prod_no, block.SerializeToString()) for prod_no, block in self._copy.items())
        await self._store.run(_RESTORE, [keys.BLOCKS], self._version, *fields)  # type: ignore[arg-type]
