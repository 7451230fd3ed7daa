"""Broad needs: planned as tasks, united by product and narrowed for each person."""

import asyncio
from contextlib import closing, suppress

import pytest

from huojia.product_runs import load_product_runs
from huojia.store import open_store
from huojia.v1.product_search_pb2 import SearchProductsDeepRequest
from tests.support.client import fresh_id
from tests.support.processes import eventually
from tests.support.shop import DEEP, on_both_paths

FAMILY = "我爸68岁有高血压，想给他和5岁的女儿都买医疗险，预算3000"


async def test_broad_need_reports_every_step_in_order(ask):
    turn = await ask(DEEP.message)

    assert turn.types == [
        "agent:accepted",
        "intent:classified",
        "subgraph:started",
        "product:cache_miss",
        "product:search_planned",
        "product:search_started",
        "product:candidates_found",
        "product:filtered",
        "product:dossiers_loaded",
        "product:shelf_ready",
        "agent:done",
    ]
    assert turn["intent:classified"].items() >= {"intent": "product_search", "complexity": "complex"}.items()


@pytest.mark.parametrize(
    ("message", "task_types"),
    [(FAMILY, {"product", "underwriting", "budget"}), ("经常出国、滑雪、潜水，买什么保险", {"product", "benefit"})],
)
async def test_plan_has_a_task_for_each_kind_of_condition(ask, message, task_types):
    tasks = (await ask(message))["product:search_planned"]["searchTasks"]

    assert {task["taskType"] for task in tasks} == task_types


async def test_conditions_narrow_only_the_products_of_their_own_person(ask):
    turn = await ask(FAMILY)

    father = {card["prodNo"] for card in turn.cards if "68岁" in card["want"]}
    daughter = {card["prodNo"] for card in turn.cards if "5岁" in card["want"]}
    assert father == {"songhe", "wanqing"}
    assert daughter == {"douya", "ankang", "ankang-plus", "yinxing"}
    assert "合计可能超出预算" in turn.last["message"]


async def test_unknown_ranks_below_pass_whatever_its_priority_and_is_labelled(ask):
    accepts, silent = (await ask(DEEP.message)).cards

    assert (accepts["prodNo"], accepts["confirmNeeded"]) == ("songhe", [])
    assert "高血压" in accepts["candidateReason"]
    assert silent["prodNo"] == "wanqing"
    assert "高血压" in silent["confirmNeeded"][0] and "高血压" not in silent["candidateReason"]


async def test_excluded_activity_or_destination_is_not_taken_for_a_match(ask):
    assert (await ask("去日本潜水买什么旅行险")).prod_nos == ["haitun"]


async def test_product_tasks_are_united_into_a_mixed_shelf(ask):
    turn = await ask("给全家买保险")

    assert len({card["productType"] for card in turn.cards}) > 1
    assert len({card["want"] for card in turn.cards}) == 3


async def test_condition_that_emptied_the_shelf_is_named(ask):
    turn = await ask("我爸88岁有高血压，想买医疗险和重疾险")

    assert turn.cards == []
    assert "没有在售产品符合“" in turn.last["message"] and "88岁" in turn.last["message"]


async def test_steps_are_streamed_while_the_graph_is_still_working(shop, faults):
    gate = faults.hold()
    responses = shop.search.SearchProductsDeep(SearchProductsDeepRequest(text=DEEP.message))

    early = await responses.read()
    gate.set()
    while not (last := await responses.read()).HasField("result"):
        pass

    assert early.steps and not early.HasField("result")
    assert last.result.shelf_cards[0].prod_no == "songhe"


@on_both_paths
async def test_host_never_receives_the_pool(shop, start_suite, tap, path):
    port, received = await tap(shop.settings.product_search_address)
    front = await start_suite(catalog=shop.settings.catalog)
    await front.stop("host_agent")
    front.settings = front.settings.model_copy(update={"product_search_address": f"127.0.0.1:{port}"})
    await front.start("host_agent")
    await front.ready()

    turn = await front.turn(path.message, channel=fresh_id(), maxCards=1)

    async with open_store(shop.settings) as store:
        [trace] = await eventually(lambda: load_product_runs(store, turn.run_id))
    pool = {each.prod_no for lane in trace.pool.lanes for each in lane.candidates}
    assert len(pool) > 1
    assert [prod_no for prod_no in pool if prod_no.encode() in received] == turn.prod_nos


@pytest.fixture
async def tap():
    """A loopback relay that keeps every byte that the server sends."""
    servers, received = [], bytearray()

    async def relay(reader, writer, kept):
        with closing(writer), suppress(ConnectionError):
            while chunk := await reader.read(65536):
                kept += chunk
                writer.write(chunk)

    async def start(address):
        async def connect(from_client, to_client):
            from_server, to_server = await asyncio.open_connection(*address.split(":"))
            await asyncio.gather(relay(from_client, to_server, bytearray()), relay(from_server, to_client, received))

        servers.append(await asyncio.start_server(connect, "127.0.0.1"))
        return servers[-1].sockets[0].getsockname()[1], received

    yield start
    for server in servers:
        server.close()
