"""The HostAgent service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress

from host_agent import metrics
from host_agent.run_store import RunStore
from host_agent.runner import Runner
from huojia import limits
from huojia.domain.wording import Wordings
from huojia.errors import InvalidError, NotFoundError
from huojia.rpc.client import call
from huojia.rpc.server import Context
from huojia.run_log import RunLog
from huojia.v1 import host_agent_pb2 as pb
from huojia.v1.host_agent_pb2_grpc import HostAgentServicer
from huojia.v1.product_search_pb2 import DescribeCatalogRequest
from huojia.v1.product_search_pb2_grpc import ProductSearchStub

_SESSION_RUNS = 50


class HostAgent(HostAgentServicer):
    def __init__(
        self, runner: Runner, runs: RunStore, run_log: RunLog, search: ProductSearchStub, wordings: Wordings
    ) -> None:
        self._runner = runner
        self._runs = runs
        self._log = run_log
        self._search = search
        self._wordings = wordings

    async def StartRun(self, request: pb.StartRunRequest, context: Context) -> pb.StartRunResponse:
        limits.checked_id("the session id", request.session_id)
        limits.checked_message(request.message)
        limits.checked_length("the idempotency key", request.idempotency_key, limits.MAX_KEY_CHARACTERS)
        request.channel = limits.checked_channel(request.channel)
        request.max_cards = limits.checked_cards(request.max_cards)
        # A caller that hangs up must not leave a run stored but unstarted.
        return await asyncio.shield(self._runner.start(request))

    async def GetRun(self, request: pb.GetRunRequest, context: Context) -> pb.GetRunResponse:
        return pb.GetRunResponse(run=await self._log.snapshot(request.agent_run_id, request.owner))

    async def WatchRun(self, request: pb.WatchRunRequest, context: Context) -> AsyncIterator[pb.WatchRunResponse]:
        async with aclosing(self._log.follow(request.agent_run_id, request.owner, request.after)) as pages:
            async for page in pages:
                if page.events:
                    yield pb.WatchRunResponse(events=page.events, last=page.last)

    async def CancelRun(self, request: pb.CancelRunRequest, context: Context) -> pb.CancelRunResponse:
        await self._runner.cancel(request.agent_run_id, request.owner)
        return pb.CancelRunResponse(run=await self._log.snapshot(request.agent_run_id, request.owner))

    async def GetSession(self, request: pb.GetSessionRequest, context: Context) -> pb.GetSessionResponse:
        session_id = limits.checked_id("the session id", request.session_id)
        session = pb.GetSessionResponse()
        for run_id in await self._runs.run_ids(request.owner, session_id, _SESSION_RUNS):
            with suppress(NotFoundError):  # A session outlives its oldest runs.
                session.runs.append(await self._log.snapshot(run_id, request.owner))
        return session

    async def DeleteSession(self, request: pb.DeleteSessionRequest, context: Context) -> pb.DeleteSessionResponse:
        await self._runs.delete_session(request.owner, limits.checked_id("the session id", request.session_id))
        return pb.DeleteSessionResponse()

    async def RecordClick(self, request: pb.RecordClickRequest, context: Context) -> pb.RecordClickResponse:
        async with aclosing(self._log.follow(request.agent_run_id, request.owner)) as pages:
            shown = (await anext(pages)).events
        if all(card.prod_no != request.prod_no for event in shown for card in event.product_shelf_ready.shelf_cards):
            raise InvalidError("the run showed no card with that product number")
        if await self._runs.click(request.agent_run_id, request.prod_no):
            metrics.CARD_CLICKS.inc()
        return pb.RecordClickResponse()

    async def GetProfile(self, request: pb.GetProfileRequest, context: Context) -> pb.GetProfileResponse:
        catalog = await call(self._search.DescribeCatalog, DescribeCatalogRequest(), within=2)
        say = self._wordings[request.language]
        return pb.GetProfileResponse(
            language=say.language,
            title=say("title"),
            tagline=say("tagline"),
            examples=say.pack.examples.get(say.language, []),
            more_message=say("more_message"),
            answer_starters={say.pick(slot.label): say.pick(slot.starter) for slot in say.pack.slots.values()},
            product_count=catalog.product_count,
            demo=catalog.demo,
        )
