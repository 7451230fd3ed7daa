"""Shows how far the embedding of a catalogue has got."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

log = logging.getLogger(__name__)

_LOG_LINES = 10

Advance = Callable[[int], None]


def showing_progress(total: int) -> AbstractContextManager[Advance]:
    return _bar(total) if sys.stderr.isatty() else _log_lines(total)


@contextmanager
def _bar(total: int) -> Iterator[Advance]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Embedding products", total=total)
        yield lambda count: bar.advance(task, count)


@contextmanager
def _log_lines(total: int) -> Iterator[Advance]:
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        before, done = done, done + count
        if done * _LOG_LINES // total > before * _LOG_LINES // total:
            log.info("Embedded %d of %d products", done, total)

    yield advance
