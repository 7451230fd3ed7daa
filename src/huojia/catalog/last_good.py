"""Which version of the catalogue a child of `huojia up` is serving, for the process that replaces it."""

import os
from contextlib import suppress
from pathlib import Path

from huojia.catalog import LAST_GOOD_VARIABLE
from huojia.catalog.compiled import Compiled, compiled_folder, service_of
from huojia.catalog.indexer import Job


def remember(job: Job, compiled: Compiled) -> None:
    if record := _record(job):
        with suppress(OSError):  # No reason to stop serving.
            record.write_text(compiled.version)


def recall(job: Job) -> Compiled | None:
    """None if nothing was served, if its index has been pruned, or if the pack or the code has changed since."""
    if (record := _record(job)) and record.exists():
        version = record.read_text()
        if (folder := compiled_folder(version, *job)).exists():
            return Compiled(folder, version)
    return None


def _record(job: Job) -> Path | None:
    folder = os.environ.get(LAST_GOOD_VARIABLE)
    return Path(folder, f"{service_of(job[-1])}.version") if folder else None
