"""Wires the host agent."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from host_agent.run_store import RunStore
from host_agent.runner import Runner
from host_agent.servicer import HostAgent
from host_agent.turn import Agent
from huojia import keys
from huojia.background import Background
from huojia.domain.loading import load_pack
from huojia.domain.wording import Wordings
from huojia.rpc.client import open_channel
from huojia.rpc.server import serving
from huojia.run_log import RunLog
from huojia.settings import Settings
from huojia.store import open_store
from huojia.v1.host_agent_pb2 import DESCRIPTOR
from huojia.v1.host_agent_pb2_grpc import add_HostAgentServicer_to_server as register
from huojia.v1.product_search_pb2_grpc import ProductSearchStub

SERVICE = DESCRIPTOR.services_by_name["HostAgent"]


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[None]:
    pack = load_pack(settings.domain)
    wordings = Wordings(pack)
    async with (
        open_store(settings) as store,
        open_channel(settings.product_search_address, settings) as channel,
        AsyncExitStack() as stack,
        Background() as background,
    ):
        search = ProductSearchStub(channel)
        runs, run_log = RunStore(store), RunLog(store, background)
        model = None
        if settings.model:
            from host_agent.model.loop import ToolLoop
            from huojia.chat import open_chat

            model = ToolLoop(await stack.enter_async_context(open_chat(settings)), store, pack, settings)
        agent = Agent(search, wordings, model, in_one_call=settings.searches_locally)
        runner = Runner(agent, runs, run_log, wordings, settings)
        background.start(runner.keep_leases())
        # A stop that is missed here is noticed when the run's lease is next renewed.
        background.start(store.listen(keys.STOPPED_CHANNEL, runner.stop, on_gap=lambda: None))
        servicer = HostAgent(runner, runs, run_log, search, wordings)
        async with serving(SERVICE, register, servicer, settings.host_agent_address, settings, runner.drain):
            yield
