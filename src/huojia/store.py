"""The connection to Redis, one server or a Cluster. Every fault becomes a quick UnavailableError."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError, ResponseError

from huojia.errors import SetupError, UnavailableError
from huojia.settings import Settings

log = logging.getLogger(__name__)

Value = str | bytes | int

TIMEOUT_SECONDS = 1.5
_CONNECTIONS = 32
_RESUBSCRIBE_SECONDS = 0.25
_FAULTS = (RedisError, RedisClusterException, OSError)


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Store:
    def __init__(self, url: str) -> None:
        # One deadline around each call stands in for the client's own timeouts and retries.
        self._options: dict[str, Any] = {"socket_timeout": None, "retry": Retry(NoBackoff(), 0), "protocol": 2}
        self._url = url
        pool = BlockingConnectionPool.from_url(url, max_connections=_CONNECTIONS, timeout=None, **self._options)
        self._server = Redis.from_pool(pool)
        self._client: Any = None

    async def run(
        self, script: Script, keys: Sequence[str], *args: Value, within: float = TIMEOUT_SECONDS, durably: bool = False
    ) -> Any:
        """With `durably`, a Redis that keeps an append-only file has the write on disk before this returns."""
        try:
            async with asyncio.timeout(within):
                client = self._client or await self._discover()
                if durably:
                    return await self._run_durably(client, script, keys, args)
                try:
                    return await client.execute_command("EVALSHA", script.sha, len(keys), *keys, *args)
                except NoScriptError:
                    return await client.execute_command("EVAL", script.source, len(keys), *keys, *args)
        except _FAULTS as error:
            raise UnavailableError(f"Redis is unavailable ({type(error).__name__})") from error

    async def info(self, section: str) -> dict[str, Any]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return dict(await self._server.info(section))
        except _FAULTS as error:
            raise UnavailableError(f"Redis is unavailable ({type(error).__name__})") from error

    async def listen(self, channel: str, on_message: Callable[[str], None], on_gap: Callable[[], None]) -> None:
        """Runs until cancelled. `on_gap` is called whenever messages may have been missed."""
        while True:
            with suppress(*_FAULTS):
                async with self._server.pubsub() as subscription:
                    await subscription.subscribe(channel)
                    async for message in subscription.listen():
                        if message["type"] == "message":
                            on_message(message["data"].decode())
                        else:
                            on_gap()
            on_gap()
            await asyncio.sleep(_RESUBSCRIBE_SECONDS)

    async def close(self) -> None:
        for client in {self._server, self._client or self._server}:
            await client.aclose()

    async def _discover(self) -> Any:
        clustered = (await self._server.info("cluster")).get("cluster_enabled")
        if self._client is None:
            self._client = (
                RedisCluster.from_url(self._url, max_connections=1024, require_full_coverage=False, **self._options)
                if clustered
                else self._server
            )
        return self._client

    async def _run_durably(self, client: Any, script: Script, keys: Sequence[str], args: Sequence[Value]) -> Any:
        # WAITAOF waits for the writes of its own connection, so the two commands travel together.
        target = {}
        if client is not self._server:
            await client.initialize()
            target = {"target_nodes": client.get_node_from_key(keys[0])}
        async with client.pipeline(transaction=False) as pipeline:
            pipeline.execute_command("EVAL", script.source, len(keys), *keys, *args, **target)
            pipeline.execute_command("WAITAOF", 1, 0, 0, **target)
            result, synced = await pipeline.execute(raise_on_error=False)
        if isinstance(result, Exception):
            raise result
        if isinstance(synced, ResponseError):
            log.warning("Redis could not confirm that a write is on disk; that takes appendonly and version 7.2")
        return result


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[Store]:
    if not settings.redis_url:
        raise SetupError("HUOJIA_REDIS_URL is not set")
    try:
        store = Store(settings.redis_url)
    except ValueError as error:
        raise SetupError(f"HUOJIA_REDIS_URL: {error}") from None
    try:
        yield store
    finally:
        await store.close()
