"""The life of a run: accepted, leased while it works, and ended exactly once."""

import asyncio
import logging
import time
from contextlib import suppress

from host_agent import events, metrics
from host_agent.event_writer import EventWriter
from host_agent.run_store import Place, RunStore
from host_agent.turn import Agent, Turn
from huojia import keys
from huojia.domain.wording import Wording, Wordings
from huojia.errors import DeadlineError, HuojiaError, NotFoundError, OverloadedError, UnavailableError
from huojia.logs import current_run_id
from huojia.rpc.client import deadline
from huojia.run_log import LEASE_SECONDS, RunLog
from huojia.settings import Settings
from huojia.tracing import span
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import StartRunRequest, StartRunResponse
from huojia.v1.need_pb2 import Conversation

log = logging.getLogger(__name__)


class Runner:
    def __init__(self, agent: Agent, runs: RunStore, run_log: RunLog, wordings: Wordings, settings: Settings) -> None:
        self._agent = agent
        self._runs = runs
        self._log = run_log
        self._wordings = wordings
        self._settings = settings
        self._in_flight: dict[str, asyncio.Task[None]] = {}
        self._starting = 0
        self._draining = False

    async def start(self, request: StartRunRequest) -> StartRunResponse:
        if self._draining:
            raise UnavailableError("this host is shutting down")
        if len(self._in_flight) + self._starting >= self._settings.max_runs_in_flight:
            metrics.RUNS_SHED.inc()
            raise OverloadedError("too many runs are in flight")
        run_id = keys.new_run_id(request.owner, request.session_id, request.idempotency_key)
        current_run_id.set(run_id)
        say = self._wordings.of(request.message)
        self._starting += 1
        try:
            lost = events.failed(run_id, "interrupted", say)
            started = await self._runs.start(run_id, request, events.accepted(run_id, say), lost)
        finally:
            self._starting -= 1
        if started.is_new:
            metrics.RUNS.inc()
        if started.place and run_id not in self._in_flight:
            writer = EventWriter(self._runs, run_id, started.ticket)
            task = self._in_flight[run_id] = asyncio.create_task(self._run(run_id, request, started.place, writer, say))
            task.add_done_callback(lambda _: self._in_flight.pop(run_id, None))
        return StartRunResponse(agent_run_id=run_id, ticket=started.ticket)

    async def cancel(self, run_id: str, owner: str) -> None:
        """Ends the run in Redis, which tells whichever replica is working on it."""
        run = await self._log.snapshot(run_id, owner)
        if await self._runs.cancel(run_id, events.failed(run_id, "cancelled", self._wordings.of(run.user_message))):
            metrics.RUNS_ENDED.labels("cancelled").inc()

    def stop(self, run_id: str) -> None:
        if task := self._in_flight.get(run_id):
            task.cancel()

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 4)
            await asyncio.gather(*map(self._renew, list(self._in_flight)))

    async def drain(self) -> None:
        self._draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(self._settings.drain_seconds):
                while self._in_flight or self._starting:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        if unfinished := [task for task in self._in_flight.values() if task.cancel()]:
            await asyncio.wait(unfinished, timeout=2)

    async def _renew(self, run_id: str) -> None:
        with suppress(UnavailableError):
            if not await self._runs.renew(run_id):
                self.stop(run_id)

    async def _run(
        self, run_id: str, request: StartRunRequest, place: Place, writer: EventWriter, say: Wording
    ) -> None:
        deadline.set(time.monotonic() + self._settings.run_timeout_seconds)
        conversation = None
        try:
            async with asyncio.timeout(self._settings.run_timeout_seconds):
                with span("run"):
                    place = await self._first_in_line(run_id, request, place)
                    turn = Turn(run_id, request, Conversation.FromString(place.conversation), place.clicked, writer)
                    ending, conversation = await self._agent.answer(turn)
        except asyncio.CancelledError:
            # If a cancel ended the run already, the fence discards this.
            ending = events.failed(run_id, "interrupted", say)
        except Exception as error:
            code = _code_of(error)
            log.warning("The run failed", exc_info=error)
            writer.add(events.product_error(code, say))
            ending = events.failed(run_id, code, say)
        await self._finish(writer, ending, conversation)

    async def _first_in_line(self, run_id: str, request: StartRunRequest, place: Place) -> Place:
        """Overlapping messages of one session are answered in order, each knowing the one before."""
        while place.run_ahead:
            with suppress(NotFoundError):
                async for _ in self._log.follow(place.run_ahead, request.owner):
                    pass
            place = await self._runs.place(run_id, request.owner, request.session_id)
        return place

    async def _finish(self, writer: EventWriter, ending: AgentEvent, conversation: Conversation | None) -> None:
        try:
            if await writer.finish(ending, conversation):
                metrics.RUNS_ENDED.labels(ending.agent_error.code or "done").inc()
                metrics.CARDS_SHOWN.inc(len(ending.agent_done.cards))
                log.debug("The run ended")
        except UnavailableError:
            log.exception("The run's ending could not be written; its lease will end it")


def _code_of(error: Exception) -> str:
    if isinstance(error, TimeoutError | DeadlineError):
        return "timeout"
    return "unavailable" if isinstance(error, HuojiaError) and error.retryable else "internal"
