"""Gives a command the services that it needs: those already running, or its own for as long as it takes."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from huojia.errors import HuojiaError, SetupError
from huojia.logs import quiet_level
from huojia.settings import Settings
from huojia_cli.data_folder import holding, read_note, socket_addresses, socket_folder, used_other_redis
from huojia_cli.local_redis import local_redis
from huojia_cli.serve import running
from huojia_cli.supervisor import what_is_served


@asynccontextmanager
async def reachable(
    settings: Settings, services: Sequence[str], *, for_blocks: bool = False
) -> AsyncIterator[Settings]:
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
            same_redis, serves_alike = update["redis_url"] == up["redis_url"], asked.items() <= up.items()
            if serves_alike:
                # The suite may have been started without the model or the services that this command was given.
                searches_alike = settings.searches_locally or "product_search" not in services
                if same_redis and searches_alike:
                    yield settings.model_copy(update={key: up[key] for key in up if key.endswith(("_address", "_url"))})
                    return
                update |= {"domain": up["domain"], "catalog": Path(up["catalog"]) if up["catalog"] else None}
            same_catalog = serves_alike or _is_same_file(settings.catalog, up["catalog"])
            if same_redis and same_catalog and not (settings.shelf_url or settings.dossier_url):
                # The suite may have a shelf service that this command knows nothing of.
                update["shelf_gateway_address"] = up["shelf_gateway_address"]
                services = [service for service in services if service != "shelf_gateway"]
            settings = settings.model_copy(update=update)
        elif not settings.redis_url:
            _check_own_redis(settings.data_dir, for_blocks)
        async with in_this_process(settings, services) as own:
            yield own


@asynccontextmanager
async def in_this_process(settings: Settings, services: Sequence[str]) -> AsyncIterator[Settings]:
    """Runs the services, and a Redis in the data folder unless the settings name one."""
    (handler := logging.StreamHandler()).setFormatter(_Brief())
    logging.basicConfig(level=quiet_level(settings.log_level), handlers=[handler])
    async with AsyncExitStack() as stack:
        sockets = stack.enter_context(socket_folder())
        redis_url = settings.redis_url
        if not redis_url:
            redis_url, _ = await stack.enter_async_context(local_redis(settings.cache_dir, settings.data_dir, sockets))
            from huojia_cli.forgetting import forget_expired  # A command that finds a suite need not load Redis.

            stack.push_async_callback(forget_expired, redis_url)
        own = settings.model_copy(
            update={"redis_url": redis_url, "listen": None, **socket_addresses(sockets, services)}
        )
        for service in services:
            await stack.enter_async_context(running(service, own))
        yield own


def _is_same_file(asked: Path | None, served: str) -> bool:
    return asked is not None and asked.resolve() == Path(served).resolve()


def _check_own_redis(data_dir: Path, for_blocks: bool) -> None:
    """A block in a Redis that the shop does not read would look like a success, and leave the product on sale."""
    if used_other_redis(data_dir):
        elsewhere = f"the last `huojia up` on {data_dir} kept its blocks and runs in another Redis"
        if for_blocks:
            raise SetupError(f"{elsewhere}; set HUOJIA_REDIS_URL to that one, or run `huojia up` without it first")
        print(f"huojia: {elsewhere}, which is not read without HUOJIA_REDIS_URL", file=sys.stderr)
    elif for_blocks:
        print(f"huojia: no suite is running on {data_dir}; these are the blocks for its next start", file=sys.stderr)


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


class _Brief(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        cause = error if isinstance(error, HuojiaError) else type(error).__name__
        return f"huojia: {record.getMessage()}" + (f" ({cause})" if error else "")
