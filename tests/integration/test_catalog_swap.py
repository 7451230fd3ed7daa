"""Changing the catalogue file under a running suite."""

import asyncio
import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil
import pytest

from huojia.catalog.indexer import compile_apart
from huojia.domain.loading import load_pack
from huojia.listening import free_port
from huojia_cli.data_folder import used_other_redis
from shelf_gateway.catalog_source import CatalogSource, compile_dossiers
from tests.support.client import Client, fresh_id
from tests.support.faults import counted
from tests.support.processes import HUOJIA, environment, eventually, huojia_up
from tests.support.suite import write_catalog


def product(prod_no, name, **fields):
    return {"prodNo": prod_no, "productName": name, "productType": "医疗险"} | fields


FIRST, SECOND, NEW = product("w1", "青禾医疗险"), product("w2", "远山医疗险"), product("w3", "白鹭医疗险")
SLOW_SECONDS = 60


def replace(file, products):
    write_catalog(file.with_suffix(".new"), products).replace(file)


async def shelf_becomes(client, prod_nos, **body):
    async def is_so():
        return sorted((await client.turn("医疗险", **body)).prod_nos) == prod_nos

    await eventually(is_so, SLOW_SECONDS)


def reloads(result, more):
    """Waits, when awaited, for that many further reloads."""
    target = counted("catalog_reloads", result=result) + more

    async def reached():
        return counted("catalog_reloads", result=result) >= target

    return eventually(reached, SLOW_SECONDS)


async def indexers_of(process):
    found = []
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "huojia.catalog.indexer" in child.cmdline() else []
    return found


async def test_new_product_appears_despite_the_cache_and_blocks_survive(start_suite):
    suite = await start_suite([FIRST, SECOND])
    channel = fresh_id()
    await suite.set_on_sale("w1", False)
    await suite.turn("医疗险", channel=channel)
    assert (await suite.turn("医疗险", channel=channel)).cache == "exact"

    both_swapped = reloads("swapped", 2)
    replace(suite.settings.catalog, [FIRST, SECOND, NEW])
    await both_swapped

    assert sorted((await suite.turn("医疗险", channel=channel)).prod_nos) == ["w2", "w3"]
    await suite.set_on_sale("w1", True)


async def test_bad_or_vanished_file_leaves_the_old_catalogue_serving_and_says_why(start_suite, caplog):
    suite = await start_suite([FIRST, SECOND])
    file = suite.settings.catalog
    for spoil, cause in [
        (lambda: replace(file, [NEW, FIRST | {"price": "cheap"}]), "line 2: price must be a number"),
        (lambda: replace(file, []), "has no products"),
        (file.unlink, "No such file"),
    ]:
        both_rejected = reloads("rejected", 2)
        spoil()
        await both_rejected

        assert cause in caplog.text
        assert sorted((await suite.turn("医疗险", channel=fresh_id())).prod_nos) == ["w1", "w2"]
    replace(file, [NEW])
    await shelf_becomes(suite, ["w3"])


async def test_swap_under_load_loses_no_turn(start_suite):
    suite = await start_suite([FIRST, SECOND])
    turns, finished = [], asyncio.Event()

    async def shopper(message):
        while not finished.is_set():
            turns.append(await suite.turn(message, channel=fresh_id() if len(turns) % 2 else "web"))

    shoppers = asyncio.gather(*map(shopper, ["医疗险", "青禾医疗险", "我爸68岁，我妈65岁，想买医疗险"]))
    try:
        # Each version moves the product that stays to another row.
        for products in ([NEW | {"priority": 9}, SECOND, FIRST], [FIRST, NEW]):
            both_swapped = reloads("swapped", 2)
            replace(suite.settings.catalog, products)
            await both_swapped
            await shelf_becomes(suite, sorted(each["prodNo"] for each in products))
    finally:
        finished.set()
        await shoppers

    assert {turn.last["type"] for turn in turns} == {"agent:done"}
    assert all("w1" in turn.prod_nos for turn in turns)
    assert any("w3" in turn.prod_nos for turn in turns)


async def test_killed_indexer_is_reported_and_the_next_change_is_taken(start_suite, caplog):
    suite = await start_suite([FIRST])
    rejected = reloads("rejected", 1)
    replace(suite.settings.catalog, [SECOND])
    (await eventually(lambda: indexers_of(psutil.Process())))[0].kill()
    await rejected
    assert "ended with status -9" in caplog.text

    replace(suite.settings.catalog, [NEW])
    await shelf_becomes(suite, ["w3"])


async def test_sheet_is_swapped_under_huojia_up_and_restarted_services_keep_the_last_good_one(
    tmp_path, redis_url, cache_dir, capfd
):
    sheet = tmp_path / "products.csv"
    sheet.write_text("产品编号,产品名称,险种\nw1,青禾医疗险,医疗险\n", "utf-8")
    env = {"HUOJIA_REDIS_URL": redis_url, "HUOJIA_CACHE_DIR": str(cache_dir), "HUOJIA_RATE_LIMIT_PER_MINUTE": "0"}
    with huojia_up(tmp_path / "data", "--catalog", sheet, **env) as up:
        async with Client(up.url) as client:
            await shelf_becomes(client, ["w1"])
            with sheet.open("a", encoding="utf-8") as file:
                file.write("w3,白鹭医疗险,医疗险\n")
            await shelf_becomes(client, ["w1", "w3"])

            sheet.write_text("产品编号,产品名称,保费\nw2,远山医疗险,-1\n", "utf-8")
            for pid in set(up.note["pids"].values()):
                os.kill(pid, signal.SIGKILL)

            async def is_back():
                with suppress(httpx.TransportError):
                    return (await client.get("/readyz")).is_success

            await eventually(is_back, SLOW_SECONDS)
            await shelf_becomes(client, ["w1", "w3"])
    assert "products.csv, row 2" in capfd.readouterr().err
    assert used_other_redis(up.data_dir)


@contextmanager
def huojia_serve(service, **env):
    env |= {"HUOJIA_LISTEN": f"127.0.0.1:{free_port()}", "HUOJIA_SHELF_GATEWAY_ADDRESS": f"127.0.0.1:{free_port()}"}
    options = {"env": environment(**env), "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([HUOJIA, "serve", service], **options) as process:
        try:
            assert "Serving" in process.stderr.readline()
            yield process
        finally:
            process.kill()


def test_catalogue_is_swapped_under_huojia_serve(tmp_path, redis_url, cache_dir):
    file = write_catalog(tmp_path / "catalog.jsonl", [FIRST])
    env = {"HUOJIA_REDIS_URL": redis_url, "HUOJIA_CACHE_DIR": str(cache_dir), "HUOJIA_CATALOG": str(file)}
    with huojia_serve("shelf_gateway", **env) as process:
        replace(file, [NEW | {"minAge": 60, "maxAge": 18}])

        assert "minAge is above maxAge" in process.stderr.readline()
        assert "Now serving" in process.stderr.readline()


async def test_indexer_keeps_to_the_log_level(tmp_path, capfd):
    file = write_catalog(tmp_path / "catalog.jsonl", [NEW | {"minAge": 60, "maxAge": 18}])

    compiled = await compile_apart((file, load_pack("insurance"), tmp_path, compile_dossiers), "ERROR")

    assert "w3" in CatalogSource(compiled)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("command", "stop"), [("up", signal.SIGINT), ("serve", signal.SIGINT), ("serve", signal.SIGKILL)]
)
async def test_stopping_during_a_rebuild_leaves_no_process_or_half_built_index(tmp_path, redis_url, command, stop):
    file, cache = write_catalog(tmp_path / "catalog.jsonl", [FIRST]), tmp_path / "cache"
    env = {"HUOJIA_REDIS_URL": redis_url, "HUOJIA_CACHE_DIR": str(cache), "HUOJIA_CATALOG": str(file)}

    async def being_built():
        return list(cache.glob("product_search/.*"))

    async def all_ended():
        with suppress(psutil.NoSuchProcess):
            return not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in family)

    with ExitStack() as stack:
        if command == "up":
            process = stack.enter_context(huojia_up(tmp_path / "data", **env)).process
        else:
            process = stack.enter_context(huojia_serve("product_search", **env))
        replace(file, [product(f"w{n}", f"守护{n}号医疗险") for n in range(50_000)])
        await eventually(being_built, SLOW_SECONDS)
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
        os.kill(process.pid, stop)
        await eventually(all_ended, SLOW_SECONDS)

    assert len(list((cache / "product_search").iterdir())) == 1  # The first catalogue's.
