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
        await _on_the_way_out(redis_url, expired_only=False)


async def forget_expired(redis_url: str) -> None:
    """For a command, which deletes nothing, and should not wait for a rewrite each time that it runs."""
    await _on_the_way_out(redis_url, expired_only=True)


async def _on_the_way_out(redis_url: str, *, expired_only: bool) -> None:
    try:
        async with asyncio.timeout(_LAST_REWRITE_SECONDS), Redis.from_url(redis_url) as redis:
            # Redis finds expired keys slowly, and a rewrite keeps those that it has not found. A scan finds them all.
            async for _ in redis.scan_iter(count=10_000):
                pass
            if not expired_only or (await redis.info("stats"))["expired_keys"]:
                await _rewrite(redis)
    except (RedisError, TimeoutError):
        print("huojia: deleted or expired sessions may stay in Redis's files until the next start", file=sys.stderr)


async def _keep_rewriting(redis_url: str) -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        with suppress(RedisError):  # It is being restarted, and the next round tries again.
            async with Redis.from_url(redis_url) as redis:
                await _rewrite(redis)


async def _rewrite(redis: Redis) -> None:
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
