"""Writes one run's events in as few round trips as its speed allows."""

import asyncio
import logging
import time

from host_agent import metrics
from host_agent.run_store import RunStore
from huojia.errors import UnavailableError
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import RUN_STATUS_DONE, RUN_STATUS_ERROR, RUN_STATUS_RUNNING, RunStatus
from huojia.v1.need_pb2 import Conversation

log = logging.getLogger(__name__)

_LINGER_SECONDS = 0.02
_RETRY_SECONDS = 0.2
_GIVE_UP_SECONDS = 10


class EventWriter:
    """A quick turn is one write. In a slow one, no event waits longer than a blink."""

    def __init__(self, runs: RunStore, run_id: str, ticket: str) -> None:
        self._runs = runs
        self._run_id = run_id
        self._ticket = ticket
        self._events: list[AgentEvent] = []  # All but the first, which starting the run wrote.
        self._written = 0
        self._timer: asyncio.TimerHandle | None = None
        self._flushing: asyncio.Task[None] | None = None

    def add(self, *events: AgentEvent) -> None:
        self._events += events
        self._timer = self._timer or asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._flush_unasked)

    async def flush(self) -> None:
        """Events that cannot be written now go with the next write."""
        self._stop_timer()
        try:
            await self._write(RUN_STATUS_RUNNING, None)
        except UnavailableError:
            metrics.APPEND_FAILURES.inc()
            log.warning("Events could not be appended; they will go with the next write")

    async def finish(self, ending: AgentEvent, conversation: Conversation | None = None) -> bool:
        """False if the run had been ended by someone else. If Redis stays away, the lease ends the run."""
        self._stop_timer()
        self._events.append(ending)
        status = RUN_STATUS_DONE if ending.HasField("agent_done") else RUN_STATUS_ERROR
        give_up = time.monotonic() + _GIVE_UP_SECONDS
        while True:
            try:
                return await self._write(status, conversation)
            except UnavailableError:
                metrics.APPEND_FAILURES.inc()
                if time.monotonic() > give_up:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    async def _write(self, status: RunStatus.ValueType, conversation: Conversation | None) -> bool:
        # Writes may overlap: each starts from the last confirmed event, and Redis skips what it has.
        start, end = self._written, len(self._events)
        batch = self._events[start:end]
        for event in batch:
            event.agent_run_id = self._run_id
        is_ours = await self._runs.append(self._run_id, self._ticket, start + 2, batch, status, conversation)
        if is_ours:
            self._written = max(self._written, end)
        return is_ours

    def _flush_unasked(self) -> None:
        self._flushing = asyncio.create_task(self.flush())

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._flushing and self._flushing is not asyncio.current_task():
            self._flushing.cancel()
