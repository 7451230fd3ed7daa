"""The shelf gateway over the catalogue and over the operator's services."""

import asyncio
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from examples import downstream_service
from huojia.errors import UnavailableError
from huojia.json_form import enum_words
from huojia.listening import free_port
from huojia.rpc.client import call
from huojia.v1.product_pb2 import ShelfStatus
from huojia.v1.shelf_gateway_pb2 import RankedList, ReadShelfRequest
from tests.support.client import fresh_id
from tests.support.downstream import HANG, listing, operator_services
from tests.support.processes import eventually
from tests.support.suite import ADMIN, running_suite, write_catalog

PRODUCTS = [
    {"prodNo": "s1", "productName": "青禾住院医疗险", "productType": "医疗险", "price": 100, "priceRangeText": "100元"},
    {"prodNo": "s2", "productName": "远山门诊医疗险", "productType": "医疗险", "price": 200},
    {"prodNo": "s3", "productName": "白鹭家庭医疗险", "productType": "医疗险", "price": 300},
    {"prodNo": "s-off", "productName": "灯塔医疗险", "productType": "医疗险", "onSale": False},
    {"prodNo": "s-bank", "productName": "园丁医疗险", "productType": "医疗险", "channels": ["bank"]},
]
SELLING = ["s1", "s2", "s3"]
SOURCES = {"catalog": [], "shelf": ["shelf"], "dossiers": ["dossier"], "both": ["shelf", "dossier"]}

on_every_source = pytest.mark.parametrize("source", SOURCES)


@pytest.fixture(scope="module")
async def services(tmp_path_factory):
    async with operator_services(tmp_path_factory.mktemp("theirs") / "products.jsonl", "open-sesame") as services:
        yield services


@pytest.fixture
def source():
    return "both"


@pytest.fixture
async def shop(source, services, redis_url, cache_dir, tmp_path):
    write_catalog(services.file, PRODUCTS)
    services.script.clear()
    services.calls.clear()
    urls = {"shelf": f"{services.url}/shelf", "dossier": f"{services.url}/dossiers"}
    async with running_suite(
        redis_url=redis_url,
        cache_dir=cache_dir,
        catalog=write_catalog(tmp_path / "catalog.jsonl", PRODUCTS),
        downstream_auth_header="Authorization: Bearer open-sesame",
        downstream_batch_size=2,
        downstream_timeout_seconds=1,
        **{f"{name}_url": urls[name] for name in SOURCES[source]},
    ) as suite:
        yield suite


async def read(suite, prod_nos, dossiers=20, channel="web"):
    request = ReadShelfRequest(channel=channel, lists=[RankedList(prod_nos=prod_nos, dossier_count=dossiers)])
    found = await call(suite.shelf.ReadShelf, request, 10)
    words = enum_words(ShelfStatus.DESCRIPTOR)
    statuses = {prod_no: words[status] for prod_no, status in found.statuses.items()}
    return statuses, [dossier.prod_no for dossier in found.dossiers], list(found.failed_prod_nos)


def changed(prod_no, **fields):
    return [product | fields if product["prodNo"] == prod_no else product for product in PRODUCTS]


@on_every_source
async def test_each_product_gets_its_status_and_the_first_on_sale_get_dossiers(shop):
    statuses, dossiers, failed = await read(shop, ["s-off", "s3", "unlisted", "s-bank", "s1", "s2"], dossiers=2)

    assert statuses == dict.fromkeys(SELLING, "on_sale") | {
        "s-off": "off_sale",
        "s-bank": "wrong_channel",
        "unlisted": "not_in_catalog",
    }
    assert (dossiers, failed) == (["s3", "s1"], [])
    assert (await read(shop, ["s-bank"], channel="bank"))[1] == ["s-bank"]


@on_every_source
async def test_block_overrides_the_source_and_clearing_it_does_not(shop):
    await shop.set_on_sale("s1", False)
    assert sorted((await shop.turn("医疗险")).prod_nos) == ["s2", "s3"]

    assert (await shop.set_on_sale("s1", True))["status"] == "on_sale"
    assert (await shop.set_on_sale("s-off", True))["status"] == "off_sale"
    assert (await shop.set_on_sale("s-bank", True))["status"] == "on_sale"
    assert sorted((await shop.turn("医疗险")).prod_nos) == SELLING


@on_every_source
async def test_card_names_where_its_dossier_came_from(shop, source):
    card = (await shop.turn("青禾住院医疗险")).cards[0]

    assert card["prodNo"] == "s1"
    assert card["dossierSource"] == ("dossier_service" if "dossier" in SOURCES[source] else "catalog")


@pytest.mark.parametrize("source", ["shelf", "dossiers", "both"])
async def test_product_that_the_operator_withdraws_is_dropped_from_a_cached_pool(shop, services):
    channel = fresh_id()
    assert sorted((await shop.turn("医疗险", channel=channel)).prod_nos) == SELLING
    write_catalog(services.file, changed("s2", onSale=False))

    turn = await shop.turn("医疗险", channel=channel)

    assert (turn.cache, sorted(turn.prod_nos)) == ("exact", ["s1", "s3"])


async def test_shelf_service_outranks_the_catalogue_on_sale_status_but_cannot_widen_it(shop, services):
    services.answer("/shelf", listing("s-off", "s-bank", "unlisted", onSale=True))

    statuses, _, _ = await read(shop, ["s-off", "s-bank", "unlisted"])

    assert statuses == {"s-off": "on_sale", "s-bank": "wrong_channel", "unlisted": "not_in_catalog"}
    assert [each.body for each in services.calls["/shelf"]] == [{"channel": "web", "prodNos": ["s-off"]}]


async def test_conditions_are_checked_against_the_live_dossier(shop, services):
    write_catalog(services.file, changed("s1", price=900))

    assert sorted((await shop.turn("500元以内的医疗险")).prod_nos) == ["s2", "s3"]


async def test_product_is_off_sale_unless_the_service_plainly_says_otherwise(shop, services):
    on_sale = {"prodNo": "s1", "onSale": True}
    for records in (
        [],
        [{"prodNo": "s1"}],
        [on_sale | {"onSale": "false"}],
        [on_sale | {"onSale": 1}],
        [on_sale | {"channels": "web"}],
        [on_sale | {"prodNo": ["s1"]}, "s1", None],
        [on_sale, on_sale | {"onSale": False}],
        [on_sale | {"onSale": None}, on_sale],
    ):
        services.answer("/shelf", {"products": [*records, {"prodNo": "s2", "onSale": True}]})

        assert await read(shop, ["s1", "s2"]) == ({"s1": "off_sale", "s2": "on_sale"}, ["s2"], []), records


async def test_failed_status_read_is_unavailable_and_never_empty(shop, services, caplog):
    for reply in (500, 401, 404, b"<html>", {"error": "busy"}, {"products": None}, []):
        services.script["/shelf"] = lambda request, reply=reply: reply if "s3" in request["prodNos"] else None

        with pytest.raises(UnavailableError):
            await read(shop, SELLING)
    turn = await shop.turn("医疗险")
    assert (turn.last["type"], turn.last["retryable"]) == ("agent:error", True)
    assert turn["product:error"]["code"] == "unavailable"
    assert "the shelf service failed: HTTP 401" in caplog.text


async def test_bad_dossier_fails_alone(shop, services):
    first, second = PRODUCTS[:2]
    for bad in (
        None,
        {"prodNo": "s1"},
        first | {"prodNo": "s3"},
        first | {"price": "cheap"},
        first | {"description": "长" * 50_000},
    ):
        services.answer("/dossiers", {"products": [bad, second]})

        assert (await read(shop, ["s1", "s2"]))[1:] == (["s2"], ["s1"])


async def test_failed_batch_of_dossiers_spares_the_other_batches(shop, services):
    services.script["/dossiers"] = lambda request: 500 if "s1" in request["prodNos"] else None

    assert (await read(shop, SELLING))[1:] == (["s3"], ["s1", "s2"])


async def test_dossier_outage_is_not_reported_as_no_products(shop, services):
    services.answer("/dossiers", 503)

    turn = await shop.turn("医疗险")

    assert (turn.last["type"], turn.last["code"]) == ("agent:error", "unavailable")


async def test_calls_are_batched_and_carry_the_run_id(shop, services):
    turn = await shop.turn("医疗险")

    for calls in (services.calls["/shelf"], services.calls["/dossiers"]):
        assert [len(each.body["prodNos"]) <= 2 for each in calls] == [True, True]
        assert {each.headers["huojia-run-id"] for each in calls} == {turn.run_id}


async def test_suite_stays_ready_and_takes_blocks_while_the_shelf_service_is_down(shop, services):
    services.answer("/shelf", HANG)

    assert (await shop.http.get("/readyz")).status_code == 200
    await shop.set_on_sale("s1", False)
    lifting = await shop.http.put("/admin/products/s1/shelf", json={"onSale": True}, headers=ADMIN)
    assert lifting.status_code == 503

    services.script.clear()
    assert (await read(shop, ["s1"]))[0] == {"s1": "blocked"}
    await shop.set_on_sale("s1", True)


async def test_cards_return_after_a_hang_under_load(shop, services):
    services.answer("/shelf", HANG)
    turns = await asyncio.gather(*(shop.turn("医疗险") for _ in range(10)))
    assert {turn["product:error"]["code"] for turn in turns} == {"unavailable"}
    services.script.clear()

    async def cards():
        return (await shop.turn("医疗险")).last.get("cards")

    assert sorted(card["prodNo"] for card in await eventually(cards)) == SELLING


async def test_example_runs_as_a_program_and_serves_a_whole_turn(start_suite, tmp_path):
    theirs = write_catalog(tmp_path / "theirs.jsonl", changed("s2", onSale=False))
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, downstream_service.__file__, theirs, "--port", str(port), "--token", "secret"]
    example = await asyncio.create_subprocess_exec(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        suite = await start_suite(
            PRODUCTS,
            shelf_url=f"{url}/shelf",
            dossier_url=f"{url}/dossiers",
            recall_url=f"{url}/recall",
            downstream_auth_header="Authorization: Bearer secret",
        )

        async def status_without_the_token():
            with suppress(httpx.TransportError):
                return (await suite.http.post(f"{url}/shelf", json={"prodNos": []})).status_code

        assert await eventually(status_without_the_token, within=30) == 401
        assert sorted((await suite.turn("医疗险")).prod_nos) == ["s1", "s3"]
    finally:
        example.terminate()
        await example.wait()
