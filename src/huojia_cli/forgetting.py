"""Rewrites the own Redis's append-only file, which would otherwise keep deleted and expired words."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from redis import RedisError
from redis.asyncio import Redis

_EVERY_SECONDS = 60
_LAST_REWRITE_SECONDS = 10


@asynccontextmanager
async def forgetting(redis_url: str) -> AsyncIterator[None]:
    """Once a minute, and on the way out."""
    rounds = asyncio.create_task(_keep_rewriting(redis_url))
    try:
        yield
    finally:
        rounds.cancel()
        await asyncio.wait([rounds])
        try:
            await asyncio.wait_for(_rewrite(redis_url), _LAST_REWRITE_SECONDS)
        except (RedisError, TimeoutError):
            print("huojia: deleted sessions may stay in Redis's files until the next start", file=sys.stderr)


async def _keep_rewriting(redis_url: str) -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        with suppress(RedisError):  # It is being restarted, and the next round tries again.
            await _rewrite(redis_url)


async def _rewrite(redis_url: str) -> None:
    async with Redis.from_url(redis_url) as redis:
        if await _has_grown(redis):
            await redis.bgrewriteaof()
            await _has_grown(redis)


async def _has_grown(redis: Redis) -> bool:
    """Since the last rewrite. Waits for one that is under way, which may have begun before a deletion."""
    while True:
        state = await redis.info("persistence")
        if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
            return bool(state["aof_current_size"] != state["aof_base_size"])
        await asyncio.sleep(0.02)
