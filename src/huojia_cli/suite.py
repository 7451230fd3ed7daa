"""Gives a command the services that it needs: those already running, or its own for as long as it takes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from huojia.settings import Settings
from huojia_cli.data_folder import holding, read_note, socket_addresses, socket_folder
from huojia_cli.local_redis import local_redis
from huojia_cli.serve import running
from huojia_cli.supervisor import what_is_served


@asynccontextmanager
async def reachable(settings: Settings, services: Sequence[str]) -> AsyncIterator[Settings]:
    """Settings under which the last of `services` answers, or with none, Redis alone.

    In order of preference: an address that the operator set, `huojia up` on the same data folder, or this process.
    """
    if services and f"{services[-1]}_address" in settings.model_fields_set:
        yield settings
        return
    async with AsyncExitStack() as stack:
        up = await _running_suite(settings, stack)
        asked = {key: value for key, value in what_is_served(settings).items() if key in settings.model_fields_set}
        if up:
            update = {"redis_url": settings.redis_url or up["redis_url"]}
            if asked.items() <= up.items():
                if update["redis_url"] == up["redis_url"]:
                    yield settings.model_copy(update={key: up[key] for key in up if key.endswith(("_address", "_url"))})
                    return
                update |= {"domain": up["domain"], "catalog": Path(up["catalog"]) if up["catalog"] else None}
            settings = settings.model_copy(update=update)
        async with in_this_process(settings, services) as own:
            yield own


@asynccontextmanager
async def in_this_process(settings: Settings, services: Sequence[str]) -> AsyncIterator[Settings]:
    """Runs the services, and a Redis in the data folder unless the settings name one."""
    logging.basicConfig(format="huojia: %(message)s", handlers=[_Brief()])
    async with AsyncExitStack() as stack:
        sockets = stack.enter_context(socket_folder())
        redis_url = settings.redis_url
        if not redis_url:
            redis_url, _ = await stack.enter_async_context(local_redis(settings.cache_dir, settings.data_dir, sockets))
        own = settings.model_copy(update={"redis_url": redis_url, "listen": None, **socket_addresses(sockets)})
        for service in services:
            await stack.enter_async_context(running(service, own))
        yield own


async def _running_suite(settings: Settings, stack: AsyncExitStack) -> dict[str, Any] | None:
    """The settings of the `huojia up` that holds the data folder, or None once this process holds it."""
    while True:
        async with AsyncExitStack() as attempt:
            if attempt.enter_context(holding(settings.data_dir)):
                stack.push_async_exit(attempt.pop_all())
                return None
        if note := read_note(settings.data_dir):
            return dict(note["settings"])
        await asyncio.sleep(0.05)  # Another command has it, or the suite is still starting.


class _Brief(logging.StreamHandler):  # type: ignore[type-arg]
    def emit(self, record: logging.LogRecord) -> None:
        record.exc_info = None
        super().emit(record)
