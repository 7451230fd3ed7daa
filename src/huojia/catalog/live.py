"""Keeps a service on the latest good version of the catalogue file."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from prometheus_client import Counter

from huojia.catalog import last_good
from huojia.catalog.compiled import Builder, Compiled, catalog_file, compile_catalog
from huojia.catalog.indexer import compile_apart
from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.settings import Settings

log = logging.getLogger(__name__)

Loaded = TypeVar("Loaded")

_POLL_SECONDS = 0.5
RELOADS = Counter("huojia_catalog_reloads", "Attempts to swap in a changed catalogue", ["result"])


class LiveCatalog(Generic[Loaded]):
    """`current` is replaced whole, so a request that reads it once sees one version."""

    def __init__(self, settings: Settings, pack: Pack, build: Builder, load: Callable[[Compiled], Loaded]) -> None:
        self._file = catalog_file(settings, pack)
        self._job = (self._file, pack, settings.cache_dir, build)
        self._log_level = settings.log_level
        self._load = load
        self._stamp = _stamp_of(self._file)
        try:
            compiled = compile_catalog(*self._job)
        except SetupError:
            if not (previous := last_good.recall(self._job)):
                raise
            compiled = previous
            _report_rejection()
        self.current = load(compiled)
        last_good.remember(self._job, compiled)

    async def watch(self) -> None:
        previous = self._stamp
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            stamp = _stamp_of(self._file)
            # A file that is still being written may be a valid catalogue with half its products.
            if stamp != self._stamp and stamp == previous:
                self._stamp = stamp
                await self._reload()
            previous = stamp

    async def _reload(self) -> None:
        try:
            compiled = await compile_apart(self._job, self._log_level)
            if _stamp_of(self._file) != self._stamp:
                return  # It changed again meanwhile, and the next round takes that version.
            self.current = await asyncio.to_thread(self._load, compiled)
        except Exception:
            _report_rejection()
        else:
            last_good.remember(self._job, compiled)
            RELOADS.labels("swapped").inc()
            log.info("Now serving catalogue version %s", compiled.version)


def _report_rejection() -> None:
    RELOADS.labels("rejected").inc()
    log.exception("The changed catalogue was rejected, and the previous one is still being served")


def _stamp_of(file: Path) -> tuple[int, ...] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    # ctime, since a copy can keep its source's mtime, and mending a file's permissions changes nothing else.
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
