"""The candidate cache. A pool is reused only for a need that is equal in every part that shaped it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from google.protobuf.message import DecodeError

from huojia import keys
from huojia.background import Background
from huojia.errors import UnavailableError
from huojia.rpc.client import seconds_left
from huojia.store import Script, Store
from huojia.text import digest
from huojia.v1 import need_pb2, shelf_pb2
from huojia.v1.events_pb2 import CacheLookup
from huojia.v1.product_search_pb2 import SearchStep
from huojia.v1.shelf_pb2 import CandidatePool
from product_search import metrics
from product_search.recall.signature import renumbered, signature
from product_search.search import Search
from product_search.vectors.word_bridge import WordBridge

# KEYS: the bucket of pools for one signature, by leftover words; the mark that this very text was seen; the lock.
_LOOK_UP = Script(f"""
local pool = redis.call('HGET', KEYS[1], ARGV[1])
if pool then
  return {{redis.call('SET', KEYS[2], 1, 'EX', {keys.CACHE_TTL_SECONDS}, 'NX') and 'semantic' or 'exact', pool}}
end
return {{redis.call('SET', KEYS[3], ARGV[2], 'PX', ARGV[3], 'NX') and 'miss' or 'wait'}}
""")
_RELEASE = Script(f"""
if redis.call('GET', KEYS[3]) == ARGV[2] then redis.call('DEL', KEYS[3]) end
if ARGV[3] == '' then return end
if redis.call('HLEN', KEYS[1]) >= 256 then redis.call('HDEL', KEYS[1], redis.call('HRANDFIELD', KEYS[1])) end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
redis.call('EXPIRE', KEYS[1], {keys.CACHE_TTL_SECONDS}, 'NX')
redis.call('SET', KEYS[2], 1, 'EX', {keys.CACHE_TTL_SECONDS})
""")
_RENEW = Script("if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end")

_REDIS_SECONDS = 0.5
# The holder keeps renewing its lock, so waiters outlast a slow plan but not a dead replica.
_LOCK_MILLISECONDS = 3000
_RESERVE_SECONDS = 3
_HIT_TYPES = {b"exact": shelf_pb2.CACHE_HIT_TYPE_EXACT, b"semantic": shelf_pb2.CACHE_HIT_TYPE_SEMANTIC}


class CandidateCache:
    def __init__(
        self, store: Store, background: Background, embedding_model: str = "", bridge: WordBridge | None = None
    ) -> None:
        self._store = store
        self._background = background
        self._embedding_model = embedding_model
        self._bridge = bridge

    async def candidate_cache_lookup(
        self, search: Search, mode: str, recall: Callable[[], Awaitable[CandidatePool]]
    ) -> CandidatePool:
        """`mode` names the path and whatever it recalls with. Of many that miss together, one calls `recall`."""
        need, snapshot = search.need, search.snapshot
        versions = (snapshot.version, snapshot.folder.name, self._embedding_model)
        shape = digest(mode, search.options.channel, *versions, signature(need, snapshot.pack))
        words = digest(*sorted(need.words))
        names = (
            keys.cache_bucket(shape),
            keys.cache_exact(mode, shape, digest(need.text_hash, words)),
            keys.cache_lock(mode, shape, words),
        )
        token = secrets.token_hex(8)
        outcome, *cached = await self._look_up(search, names, words, token)
        if outcome != b"miss":
            _announce(search, outcome)
            if not cached:
                return await recall()
            return renumbered(CandidatePool.FromString(cached[0]), need, snapshot.pack, for_cache=False)
        pool = None
        renewing = self._background.start(self._renew(names[2], token))
        try:
            # A borrowed pool is not stored under these words, or a chain of near wordings could drift anywhere.
            borrowed = await self._borrow(search, names[0], words)
            _announce(search, outcome if borrowed is None else b"semantic")
            if borrowed is not None:
                return renumbered(borrowed, need, snapshot.pack, for_cache=False)
            return (pool := await recall())
        finally:
            renewing.cancel()
            self._background.start(self._release(search, names, words, token, pool))

    async def _release(
        self, search: Search, names: tuple[str, ...], words: str, token: str, pool: CandidatePool | None
    ) -> None:
        await asyncio.sleep(0)  # The shelf is asked first, and this is done while it answers.
        stored = b""
        if pool is not None and not pool.degraded:
            stored = renumbered(pool, search.need, search.pack, for_cache=True).SerializeToString()
        await self._store.run(_RELEASE, names, words, token, stored, unhurried=True)

    async def _borrow(self, search: Search, bucket: str, words: str) -> CandidatePool | None:
        if not (self._bridge and search.need.words and search.need.ask == need_pb2.ASK_SEARCH):
            return None
        try:
            pool = await self._bridge.pool_near(bucket, words, search.need.words, within=_REDIS_SECONDS)
            return CandidatePool.FromString(pool) if pool else None
        except (UnavailableError, DecodeError) as error:
            search.fall_back("word_bridge", error)
            return None

    async def _look_up(self, search: Search, names: tuple[str, ...], words: str, token: str) -> list[bytes]:
        pause = 0.002
        try:
            while True:
                found: list[bytes] = await self._store.run(
                    _LOOK_UP, names, words, token, _LOCK_MILLISECONDS, within=_REDIS_SECONDS
                )
                if len(found) > 1:
                    CandidatePool.FromString(found[1])
                if found[0] != b"wait" or seconds_left(_RESERVE_SECONDS) < _RESERVE_SECONDS:
                    return found
                await asyncio.sleep(pause := min(pause * 2, 0.05))
        except (UnavailableError, DecodeError) as error:
            search.fall_back("cache", error)
            return [b"miss" if isinstance(error, DecodeError) else b"skipped"]  # A miss overwrites a damaged pool.

    async def _renew(self, lock: str, token: str) -> None:
        for _ in range(keys.CACHE_LOCK_SECONDS):
            await asyncio.sleep(1)
            with suppress(UnavailableError):
                await self._store.run(_RENEW, [lock], token, _LOCK_MILLISECONDS)


def _announce(search: Search, outcome: bytes) -> None:
    search.trace.cache_hit_type = _HIT_TYPES.get(outcome, shelf_pb2.CACHE_HIT_TYPE_NONE)
    search.steps.append(SearchStep(cache_lookup=CacheLookup(cache_hit_type=search.trace.cache_hit_type)))
    metrics.CACHE_LOOKUPS.labels(outcome.decode() if outcome in _HIT_TYPES else "miss").inc()
