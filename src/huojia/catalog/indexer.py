"""Compiles a catalogue in a process of its own, since indexing would hold a service's GIL for as long as it takes."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from huojia.catalog.compiled import Builder, Compiled, compile_catalog, service_of
from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.logs import configure_logs

Job = tuple[Path, Pack, Path, Builder]  # The arguments of compile_catalog.

_CLEAN_UP_SECONDS = 1


async def compile_apart(job: Job, log_level: str) -> Compiled:
    """The process ends when this is cancelled, and when the service dies, which closes its standard input."""
    # Not a pool, which waits for ever on a worker that was killed for memory. Not the loop's own, which forks gRPC.
    with subprocess.Popen(  # noqa: ASYNC220
        [sys.executable, "-P", "-m", __name__, log_level],
        bufsize=0,  # Closing a buffer whose reader is dead would raise, in place of the cancellation.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,  # The terminal's Ctrl-C is for the service to act on.
    ) as indexer:
        try:
            answer = await asyncio.to_thread(_exchange, indexer, pickle.dumps(job))
        except asyncio.CancelledError:
            indexer.terminate()
            with suppress(subprocess.TimeoutExpired):
                indexer.wait(_CLEAN_UP_SECONDS)
            indexer.kill()
            raise
    if indexer.returncode:
        raise SetupError(f"the indexing process ended with status {indexer.returncode}")
    outcome: Compiled | SetupError = pickle.loads(answer)
    if isinstance(outcome, SetupError):
        raise outcome
    return outcome


def _exchange(indexer: subprocess.Popen[bytes], job: bytes) -> bytes:
    assert indexer.stdin and indexer.stdout
    with suppress(BrokenPipeError):  # Its status says why.
        while job:
            job = job[indexer.stdin.write(job) :]
    answer: bytes = indexer.stdout.read()
    indexer.wait()
    return answer


def _stop_with_the_service() -> None:
    os.read(sys.stdin.fileno(), 1)
    signal.raise_signal(signal.SIGTERM)


def _main() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # So that a half-built index is removed.
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)  # Or each run would leave a file of zeros there.
    try:
        job: Job = pickle.load(sys.stdin.buffer)
    except (EOFError, pickle.UnpicklingError):
        return  # The service died while it was sending the job.
    threading.Thread(target=_stop_with_the_service, daemon=True).start()
    configure_logs(service_of(job[-1]), sys.argv[1])
    outcome: Compiled | SetupError
    try:
        outcome = compile_catalog(*job)
    except SetupError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
