"""One redis-py connection that all of a process's callers use at once.

Redis answers in order, so commands need not take turns. Borrowing from the client's pool costs more than the command.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ReadOnlyError, RedisError, ResponseError

Replies = deque[asyncio.Future[Any]]


class SharedConnection:
    def __init__(self, new_connection: Callable[[], AbstractConnection], patience_seconds: float) -> None:
        self._new_connection = new_connection
        self._patience_seconds = patience_seconds
        self._connecting = asyncio.Lock()
        self._reader: asyncio.Task[None] | None = None
        self._is_open = False
        self._unsent: list[bytes] = []

    async def execute_command(self, *command: str | bytes | int, linger_seconds: float = 0) -> Any:
        """Commands that meet share one write, since waking Redis costs more than most of them do."""
        if not self._is_open:
            await self._connect()
        loop = asyncio.get_running_loop()
        if not self._replies:
            self._heard_at = loop.time()
        elif loop.time() - self._heard_at > self._patience_seconds:
            # A server that is cut off closes no connection, and its successor may be at the same address.
            await self.aclose()
            raise RedisConnectionError("Redis has gone silent")
        connection, unsent = self._connection, self._unsent
        unsent.append(hiredis.pack_command(command))  # type: ignore[arg-type]
        self._replies.append(reply := loop.create_future())
        try:
            try:
                await asyncio.sleep(linger_seconds)
            finally:
                if unsent and not reply.done():
                    batch, unsent[:] = b"".join(unsent), []
                    await connection.send_packed_command(batch, check_health=False)
            return await reply
        finally:
            reply.cancel()

    async def aclose(self) -> None:
        self._is_open = False
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])

    async def _connect(self) -> None:
        async with self._connecting:
            if not self._is_open:
                connection = self._new_connection()
                await connection.connect()  # type: ignore[no-untyped-call]
                self._connection, self._replies, self._is_open = connection, Replies(), True
                self._unsent = []
                self._reader = asyncio.create_task(self._read(connection, self._replies))

    async def _read(self, connection: AbstractConnection, replies: Replies) -> None:
        try:
            with suppress(RedisError, OSError):
                while True:
                    try:
                        outcome = await connection.read_response(disconnect_on_error=False)
                    except ResponseError as error:
                        outcome = error
                    self._heard_at = asyncio.get_running_loop().time()
                    _settle(replies.popleft(), outcome)
                    if isinstance(outcome, ReadOnlyError):  # It was demoted, and the address now leads to another.
                        return
        finally:
            self._is_open = self._is_open and connection is not self._connection
            for reply in replies:
                _settle(reply, RedisConnectionError("the connection to Redis closed"))
            await connection.disconnect(nowait=True)


def _settle(reply: asyncio.Future[Any], outcome: Any) -> None:
    if reply.done():  # Its caller gave up.
        return
    if isinstance(outcome, Exception):
        reply.set_exception(outcome)
    else:
        reply.set_result(outcome)
