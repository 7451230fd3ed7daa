"""What gRPC and SSE would get wrong if left to their defaults."""

import asyncio

import pytest

from huojia import keys
from huojia.errors import SetupError
from huojia.v1.product_search_pb2 import FastSearchProductsRequest
from huojia.v1.shelf_pb2 import SOURCE_FAST_TOOL
from huojia_cli.serve import running
from tests.support.processes import eventually
from tests.support.shop import DEEP


async def test_second_server_does_not_share_a_port_silently(suite):
    with pytest.raises(SetupError, match="it is in use"):
        async with running("shelf_gateway", suite.settings):
            pass


async def test_stream_with_nothing_to_say_sends_a_comment_that_has_no_id(shop, faults):
    gate = faults.hold()
    accepted = await shop.http.start(DEEP.message)

    async with shop.http.stream("GET", accepted["eventsUrl"], params={"after": "1-0"}) as response:
        chunks = response.aiter_text()
        first = await asyncio.wait_for(anext(chunks), 5)
        gate.set()
        rest = "".join([chunk async for chunk in chunks])

    assert first == ": waiting\n\n"
    assert "event: agent:done" in rest


async def test_result_of_a_direct_search_names_its_stored_trace(suite, redis):
    result = (await suite.search.FastSearchProducts(FastSearchProductsRequest(text="医疗险"))).result

    assert (result.source, result.trace_ref) == (SOURCE_FAST_TOOL, keys.product_run(result.product_run_id))
    assert await eventually(lambda: redis.exists(result.trace_ref))
