"""Each step of a search, with its fault injected."""

import pytest

from host_agent.run_store import RunStore
from huojia.errors import UnavailableError
from product_search import servicer
from product_search.recall.planner import RulePlanner
from product_search.recall.text_search import EmbeddedSearch, NameScan
from product_search.shelf.pipeline import ShelfPipeline
from tests.support.client import fresh_id
from tests.support.faults import counted
from tests.support.processes import eventually
from tests.support.shop import DEEP, PRODUCTS, on_both_paths


def assert_safe_failure(turn, code="unavailable", retryable=True):
    assert turn.types[-2:] == ["product:error", "agent:error"]
    assert "product:shelf_ready" not in turn.types
    assert (turn["product:error"]["code"], turn.last["code"], turn.last["retryable"]) == (code, code, retryable)
    assert "injected" not in str(turn.events)


@pytest.fixture
def cached(ask, redis):
    """Caches a message's pool, and gives its turn and the one new key of a kind."""

    async def cache(message, kind):
        async def keys():
            return {key async for key in redis.scan_iter(f"ps:v1:cache:{kind}:*")}

        earlier = await keys()
        await ask(message)
        turn = await ask(message)
        [key] = await keys() - earlier
        return turn, key

    return cache


async def test_failed_understanding_asks_the_user_what_they_mean(ask, monkeypatch):
    monkeypatch.setattr(servicer, "understand", lambda *_: 1 / 0)

    turn = await ask("安康长期医疗")

    assert (turn.last["type"], turn.cards) == ("agent:done", [])
    assert "？" in turn.last["message"]


async def test_failed_index_falls_back_to_a_name_scan_that_is_still_shelf_checked(ask, faults, delist):
    faults.fail(EmbeddedSearch, "hits")
    before = counted("fallbacks", step="embedded_index")

    assert (await ask("安康长期医疗")).prod_nos == ["ankang", "ankang-plus"]
    assert counted("fallbacks", step="embedded_index") > before
    await delist("ankang-plus")
    assert (await ask("安康长期医疗")).prod_nos == ["ankang"]


@on_both_paths
async def test_failed_recall_and_fallback_end_in_a_safe_failure_and_leave_no_lock(ask, faults, path):
    faults.fail(EmbeddedSearch, "hits")
    faults.fail(NameScan, "hits")
    assert_safe_failure(await ask(path.message))

    faults.mend()
    recovered = await ask(path.message)
    assert recovered.cache == "none" and recovered.cards


async def test_failed_plan_falls_back_to_the_rules_and_is_not_cached(ask, faults):
    faults.fail(RulePlanner, "plan", times=1)

    fallback, next_one = await ask(DEEP.message), await ask(DEEP.message)

    assert fallback.prod_nos == ["songhe", "wanqing"]
    assert next_one.cache == "none"


@on_both_paths
async def test_lost_exact_entry_falls_through_to_the_semantic_cache(ask, cached, redis, path):
    healthy, key = await cached(path.message, "exact")
    await redis.delete(key)

    turn = await ask(path.message)

    assert (turn.cache, turn.cards) == ("semantic", healthy.cards)


@on_both_paths
@pytest.mark.parametrize("fault", ["Redis refuses the lookup", "the pool is corrupt"])
async def test_failed_cache_is_skipped_for_a_live_recall(ask, cached, redis, path, fault):
    healthy, key = await cached(path.message, "sem")
    if fault == "the pool is corrupt":
        await redis.hset(key, mapping=dict.fromkeys(await redis.hkeys(key), b"\xff"))
    else:
        await redis.set(key, "not a hash", ex=60)

    turn = await ask(path.message)

    assert (turn.cache, turn.cards) == ("none", healthy.cards)
    if fault == "the pool is corrupt":

        async def is_mended():
            return (await ask(path.message)).cache == "exact"

        await eventually(is_mended)


@on_both_paths
async def test_shelf_with_nothing_on_sale_is_an_answer_with_no_cards(ask, delist, path):
    await delist(*(await ask(path.message)).prod_nos)

    turn = await ask(path.message)

    assert (turn.last["type"], turn.cards) == ("agent:done", [])
    assert turn["product:filtered"]["afterCount"] == 0 < turn["product:filtered"]["beforeCount"]
    assert "都不在售" in turn.last["message"]


@on_both_paths
async def test_all_dossiers_failing_is_unavailable_rather_than_empty(ask, faults, path):
    faults.lose_dossiers()

    assert_safe_failure(await ask(path.message))


async def test_shelf_service_down_gives_no_card_even_from_a_cached_pool(start_suite):
    suite = await start_suite(PRODUCTS)
    messages = ("安康长期医疗", DEEP.message, "晚晴医疗险多少钱")
    for message in messages:
        assert (await suite.turn(message)).cards

    await suite.stop("shelf_gateway")
    for message in messages:
        assert_safe_failure(await suite.turn(message))
    assert [(await suite.http.get(probe)).status_code for probe in ("/healthz", "/readyz")] == [200, 503]

    await suite.start("shelf_gateway")
    await suite.ready()
    assert (await suite.turn(messages[0])).cards


async def test_search_service_down_is_a_safe_failure(start_suite):
    suite = await start_suite(PRODUCTS)
    await suite.stop("product_search")

    assert_safe_failure(await suite.turn("安康长期医疗"))


@on_both_paths
async def test_bug_in_a_search_ends_the_run_without_showing_its_text(ask, faults, path):
    faults.fail(ShelfPipeline, "result")

    assert_safe_failure(await ask(path.message), "internal", retryable=False)


@on_both_paths
async def test_failed_event_writes_lose_no_event_and_the_snapshot_is_written(shop, ask, faults, path):
    healthy = await ask(path.message)
    before = counted("event_append_failures")
    faults.fail(RunStore, "append", UnavailableError, times=2)

    turn = await ask(path.message, channel=fresh_id())

    assert (turn.ids, turn.types, turn.cards) == (healthy.ids, healthy.types, healthy.cards)
    assert counted("event_append_failures") > before
    assert (await shop.http.get(f"/agent/runs/{turn.run_id}")).json()["status"] == "done"
