"""The connection to Redis, one server or a Cluster. Every fault becomes a quick UnavailableError."""

import asyncio
import hashlib
import logging
import random
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from redis.asyncio import ConnectionPool, Redis, RedisCluster
from redis.asyncio.client import PubSub
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError, ResponseError

from huojia.errors import SetupError, UnavailableError
from huojia.settings import Settings
from huojia.shared_connection import SharedConnection

log = logging.getLogger(__name__)

Value = str | bytes | int

TIMEOUT_SECONDS = 1.5
_CONNECTIONS = 32
_RESUBSCRIBE_SECONDS = 0.25
_SILENCE_SECONDS = 1
_LINGER_SECONDS = 0.005
_FAULTS = (RedisError, RedisClusterException, OSError)


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Store:
    def __init__(self, url: str) -> None:
        self._url = url
        self._server = Redis.from_url(url, socket_timeout=None, **_options())
        self._client: Any = None
        self._shared = SharedConnection(self._server.connection_pool.make_connection, TIMEOUT_SECONDS)
        self._connections = asyncio.Semaphore(_CONNECTIONS)  # A Cluster client's pools raise when they are full.

    async def run(
        self,
        script: Script,
        keys: Sequence[str],
        *args: Value,
        within: float = TIMEOUT_SECONDS,
        durably: bool = False,
        unhurried: bool = False,
    ) -> Any:
        """With `durably`, a Redis that keeps an append-only file has the write on disk before this returns.

        An `unhurried` write, which nobody is waiting for, lingers so that it may travel with the next command.
        """
        try:
            async with asyncio.timeout(within), self._connections:
                client = self._client or await self._discover()
                if durably:
                    return await self._run_durably(script, keys, args)
                options = {"linger_seconds": _LINGER_SECONDS} if unhurried and client is self._shared else {}
                try:
                    return await client.execute_command("EVALSHA", script.sha, len(keys), *keys, *args, **options)
                except NoScriptError:
                    return await client.execute_command("EVAL", script.source, len(keys), *keys, *args)
        except _FAULTS as error:
            raise UnavailableError(f"Redis is unavailable ({type(error).__name__})") from error

    async def listen(self, channel: str, on_message: Callable[[str], None], on_gap: Callable[[], None]) -> None:
        """Runs until cancelled. `on_gap` is called whenever messages may have been missed."""
        while True:
            with suppress(*_FAULTS):
                async with await self._own_client() as server, server.pubsub() as subscription:
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        await subscription.subscribe(channel)
                    while message := await _next_message(subscription):
                        if message["type"] == "message":
                            on_message(message["data"].decode())
                        elif message["type"] == "subscribe":
                            on_gap()
            on_gap()
            await asyncio.sleep(_RESUBSCRIBE_SECONDS)

    async def close(self) -> None:
        for client in {self._server, self._client or self._shared}:
            await client.aclose()

    async def _discover(self) -> Any:
        clustered = (await self._server.info("cluster")).get("cluster_enabled")
        if self._client is None and clustered:
            # Only a timeout of its own makes this client look for the node that has replaced a silent one.
            self._client = RedisCluster.from_url(
                self._url, require_full_coverage=False, socket_timeout=_SILENCE_SECONDS, **_options()
            )
        self._client = self._client or self._shared
        return self._client

    async def _own_client(self, key: str | None = None) -> Redis:
        """For the server that holds the key. With none, for any: a Cluster's nodes all hear what is published."""
        pool = ConnectionPool.from_url(self._url, socket_timeout=None, **_options())
        async with asyncio.timeout(TIMEOUT_SECONDS):
            client = self._client or await self._discover()
            if client is not self._shared:
                await client.initialize()
                node: ClusterNode = client.get_node_from_key(key) if key else random.choice(client.get_nodes())
                pool.connection_kwargs.update(host=node.host, port=node.port)
        return Redis.from_pool(pool)

    async def _run_durably(self, script: Script, keys: Sequence[str], args: Sequence[Value]) -> Any:
        # WAITAOF waits for the writes of its own connection, so the two commands travel together.
        async with await self._own_client(keys[0]) as server, server.pipeline(transaction=False) as pipeline:
            pipeline.execute_command("EVAL", script.source, len(keys), *keys, *args)
            pipeline.execute_command("WAITAOF", 1, 0, 0)
            result, synced = await pipeline.execute(raise_on_error=False)
        if isinstance(result, Exception):
            raise result
        if isinstance(synced, ResponseError):
            log.warning("Redis could not confirm that a write is on disk; that takes appendonly and version 7.2")
        return result


def _options() -> dict[str, Any]:
    """One deadline around each call stands in for the client's own retries."""
    return {"retry": Retry(NoBackoff(), 0), "protocol": 2, "socket_connect_timeout": _SILENCE_SECONDS}


async def _next_message(subscription: PubSub) -> dict[str, Any] | None:
    """None if the server ignores a ping: one that is cut off or frozen closes no connection."""
    message: dict[str, Any] | None = await subscription.get_message(timeout=_SILENCE_SECONDS)
    if not message:
        await subscription.ping()
        message = await subscription.get_message(timeout=_SILENCE_SECONDS)
    return message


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
