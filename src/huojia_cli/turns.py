"""One turn against the host agent, as the commands see it."""

from collections.abc import AsyncIterator

from huojia.json_form import Json, event_json
from huojia.rpc.client import call, stream
from huojia.v1.host_agent_pb2 import StartRunRequest, WatchRunRequest
from huojia.v1.host_agent_pb2_grpc import HostAgentStub


async def events_of(host: HostAgentStub, message: StartRunRequest) -> AsyncIterator[Json]:
    run = await call(host.StartRun, message, within=10)
    async for response in stream(host.WatchRun, WatchRunRequest(agent_run_id=run.agent_run_id), within=600):
        for event in response.events:
            yield event_json(event)
