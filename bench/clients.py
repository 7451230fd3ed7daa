"""A turn through each interface. A job is a channel and some messages of one session, of which the last is timed."""

import secrets
from contextlib import asynccontextmanager, closing

import orjson
from grpc import aio

from bench.load import Connection, timed
from huojia.v1.host_agent_pb2 import StartRunRequest, WatchRunRequest
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia.v1.product_search_pb2 import FastSearchProductsRequest, ShelfOptions
from huojia.v1.product_search_pb2_grpc import ProductSearchStub


def _sessions(turn):
    async def run(job):
        channel, (*earlier, last) = job
        session = secrets.token_hex(8)
        for message in earlier:
            await turn(session, channel, message)
        return await timed(turn(session, channel, last))

    return run


@asynccontextmanager
async def over_http(port):
    async def turn(session, channel, message):
        body = {"message": message, "channel": channel}
        accepted = await http.request("POST", f"/agent/sessions/{session}/messages", body)
        events = await http.request("GET", orjson.loads(accepted)["eventsUrl"])
        assert b"event: agent:done" in events, events[-300:]

    with closing(Connection(port)) as http:
        yield _sessions(turn)


@asynccontextmanager
async def over_grpc(port):
    async def turn(session, channel, message):
        run = await host.StartRun(StartRunRequest(session_id=session, channel=channel, message=message))
        pages = [page async for page in host.WatchRun(WatchRunRequest(agent_run_id=run.agent_run_id))]
        assert pages[-1].events[-1].HasField("agent_done")

    async with aio.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as connection:
        host = HostAgentStub(connection)
        yield _sessions(turn)


@asynccontextmanager
async def search_over_grpc(port):
    """The fast tool alone, which still parses, recalls, checks the shelf and builds cards."""

    async def turn(_, channel, message):
        options = ShelfOptions(channel=channel, max_cards=10)
        await search.FastSearchProducts(FastSearchProductsRequest(text=message, options=options))

    async with aio.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as connection:
        search = ProductSearchStub(connection)
        yield _sessions(turn)
