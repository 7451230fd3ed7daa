"""What the real servers answer: status codes, health and reflection."""

import grpc
import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

from huojia.v1 import host_agent_pb2 as host
from huojia.v1 import product_search_pb2 as search
from huojia.v1 import shelf_gateway_pb2 as shelf
from shelf_gateway.catalog_source import CatalogSource
from tests.support.client import fresh_id
from tests.support.faults import Faults

SERVICES = {
    "host_agent": "huojia.v1.HostAgent",
    "product_search": "huojia.v1.ProductSearch",
    "shelf_gateway": "huojia.v1.ShelfGateway",
}
REFUSALS = {
    "INVALID_ARGUMENT": [
        host.StartRunRequest(session_id="no spaces", message="医疗险"),
        host.StartRunRequest(session_id="s", message=" "),
        host.StartRunRequest(session_id="s", message="医疗险", max_cards=21),
        host.GetRunRequest(),
        search.UnderstandRequest(text="险" * 2001),
        search.FastSearchProductsRequest(),
        search.FastSearchProductsRequest(text="医疗险", options={"channel": "银行"}),
        search.SearchProductsDeepRequest(text="医疗险", options={"max_cards": -1}),
        search.DescribeProductsRequest(text="什么是免赔额"),
        shelf.ReadShelfRequest(lists=[{"prod_nos": map(str, range(2001))}]),
        shelf.SetBlockRequest(prod_no="D001", reason="长" * 501),
    ],
    "NOT_FOUND": [
        host.GetRunRequest(agent_run_id="nowhere"),
        host.WatchRunRequest(agent_run_id="nowhere"),
        host.CancelRunRequest(agent_run_id="nowhere"),
        host.RecordClickRequest(agent_run_id="nowhere", prod_no="D001"),
        host.GetSessionRequest(session_id="nowhere"),
        shelf.SetBlockRequest(prod_no="nowhere"),
        shelf.ClearBlockRequest(prod_no="nowhere"),
    ],
}


async def refusal(suite, request):
    """Sends a request to the call that it is named after."""
    name = request.DESCRIPTOR.name.removesuffix("Request")
    [method] = [getattr(stub, name) for stub in (suite.host, suite.search, suite.shelf) if hasattr(stub, name)]
    call = method(request)
    return (await call.code()).name, await call.details()


@pytest.mark.parametrize(
    ("status", "message"),
    [(status, message) for status, messages in REFUSALS.items() for message in messages],
    ids=lambda value: value if isinstance(value, str) else value.DESCRIPTOR.name,
)
async def test_bad_request_gets_its_status_and_a_reason(suite, status, message):
    code, reason = await refusal(suite, message)

    assert code == status
    assert reason and reason.isascii()  # It quotes nothing that the caller wrote.


async def test_idempotency_key_used_for_another_message_already_exists(suite):
    same = {"session_id": fresh_id(), "idempotency_key": "once"}
    await suite.host.StartRun(host.StartRunRequest(message="医疗险", **same))

    assert (await refusal(suite, host.StartRunRequest(message="意外险", **same)))[0] == "ALREADY_EXISTS"


async def test_unexpected_fault_is_internal_and_keeps_its_text_from_the_caller(suite, monkeypatch):
    Faults(monkeypatch).fail(CatalogSource, "statuses")

    assert await refusal(suite, shelf.ReadShelfRequest(lists=[{"prod_nos": ["D001"]}])) == (
        "INTERNAL",
        "internal error",
    )


async def test_run_can_be_started_and_watched_from_any_event_without_http(suite):
    run = await suite.host.StartRun(host.StartRunRequest(session_id=fresh_id(), message="好医保长期医疗"))

    async def watch(after):
        pages = suite.host.WatchRun(host.WatchRunRequest(agent_run_id=run.agent_run_id, after=after))
        return [event async for page in pages for event in page.events]

    events = await watch(0)
    assert events[-1].agent_done.cards[0].prod_no == "D001"
    for after in range(len(events) + 1):
        assert await watch(after) == events[after:]


@pytest.mark.parametrize(("service", "name"), SERVICES.items())
async def test_server_reports_its_health(suite, service, name):
    health = HealthStub(suite.channels[service])

    for asked in ("", name):
        assert (await health.Check(HealthCheckRequest(service=asked))).status == HealthCheckResponse.SERVING
    assert await health.Check(HealthCheckRequest(service="nowhere")).code() == grpc.StatusCode.NOT_FOUND


@pytest.mark.parametrize(("service", "name"), SERVICES.items())
async def test_server_describes_itself_through_reflection(suite, service, name):
    questions = [ServerReflectionRequest(list_services=""), ServerReflectionRequest(file_containing_symbol=name)]
    answers = ServerReflectionStub(suite.channels[service]).ServerReflectionInfo(iter(questions))

    listed, described = [answer async for answer in answers]

    files = map(FileDescriptorProto.FromString, described.file_descriptor_response.file_descriptor_proto)
    assert name in [each.name for each in listed.list_services_response.service]
    assert name in [f"{file.package}.{each.name}" for file in files for each in file.service]
