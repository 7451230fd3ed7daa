"""A caller's side of the contract: grpcio-testing plays the server to the example client."""

import asyncio
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import grpc_testing
import pytest

from examples import grpc_client
from huojia.v1 import product_search_pb2 as pb
from huojia.v1.need_pb2 import Need
from huojia.v1.shelf_pb2 import ProductShelfResult

SERVICE = pb.DESCRIPTOR.services_by_name["ProductSearch"]
CALLS = SERVICE.methods_by_name
SHELF = ProductShelfResult(shelf_cards=[{"prod_no": "D001"}])


@pytest.fixture
def channel():
    return grpc_testing.channel([SERVICE], grpc_testing.strict_real_time())


@pytest.fixture
def searching(channel):
    """The client blocks, so it gets a thread."""
    with ThreadPoolExecutor(1) as thread:
        yield thread.submit(grpc_client.search, channel, "医疗险")


def answer(channel, call, response, status=grpc.StatusCode.OK):
    _, request, rpc = channel.take_unary_unary(CALLS[call])
    rpc.terminate(response, (), status, "")
    return request


def test_simple_need_goes_to_the_fast_tool(channel, searching):
    need = Need(language="zh")

    assert answer(channel, "Understand", pb.UnderstandResponse(need=need)).text == "医疗险"
    assert answer(channel, "FastSearchProducts", pb.FastSearchProductsResponse(result=SHELF)).need == need
    assert searching.result() == SHELF


def test_complex_need_takes_its_result_from_the_last_message_of_the_stream(channel, searching):
    answer(channel, "Understand", pb.UnderstandResponse(need=Need(complex=True)))

    _, request, rpc = channel.take_unary_stream(CALLS["SearchProductsDeep"])
    rpc.send_response(pb.SearchProductsDeepResponse(steps=[{"search_started": {}}]))
    rpc.send_response(pb.SearchProductsDeepResponse(result=SHELF))
    rpc.terminate((), grpc.StatusCode.OK, "")

    assert request.need.complex
    assert searching.result() == SHELF


def test_refusal_reaches_the_caller_with_its_status(channel, searching):
    answer(channel, "Understand", None, grpc.StatusCode.INVALID_ARGUMENT)

    assert searching.exception().code() == grpc.StatusCode.INVALID_ARGUMENT


@pytest.mark.parametrize(("text", "first"), [("好医保长期医疗", "D001\t好医保长期医疗\t"), ("给全家买保险", "D")])
async def test_example_runs_against_the_real_server(suite, text, first):
    command = [sys.executable, grpc_client.__file__, suite.settings.product_search_address, text]

    printed = await asyncio.to_thread(subprocess.check_output, command, text=True)

    assert printed.startswith(first)
    assert printed.count("\t") == 2 * 3


def test_contract_test_in_the_docs_runs():
    page = (Path(__file__).parents[2] / "docs/grpc.md").read_text("utf-8")
    [snippet] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)

    exec(snippet, {})  # It makes its own assertions.
