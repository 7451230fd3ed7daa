"""The candidate cache never serves a wrong pool, and holds nothing that a user wrote."""

import asyncio
from collections import Counter

import pytest

from huojia.v1 import shelf_pb2
from huojia.v1.product_search_pb2 import FastSearchProductsRequest, SearchProductsDeepRequest, ShelfOptions
from product_search.recall.text_search import EmbeddedSearch
from tests.support.client import fresh_id
from tests.support.faults import counted
from tests.support.shop import DEEP, FAST, PRODUCTS, on_both_paths, product


@on_both_paths
async def test_miss_then_exact_hit_then_semantic_hit_give_one_shelf(ask, path):
    turns = [await ask(message) for message in (path.message, path.message, path.paraphrase)]

    assert [turn.cache for turn in turns] == ["none", "exact", "semantic"]
    assert all(path.opening_event in turn.types for turn in turns)
    assert ["product:search_started" in turn.types for turn in turns] == [True, False, False]
    assert turns[0].cards == turns[1].cards == turns[2].cards != []


@on_both_paths
async def test_need_that_differs_in_one_condition_misses(ask, path):
    first, other = await ask(path.message), await ask(path.another_need)

    assert other.cache == "none"
    assert "yinxing" in set(other.prod_nos) - set(first.prod_nos)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("给爸妈买医疗险", "给孩子买医疗险"),
        ("我爸68岁买医疗险", "我爸58岁买医疗险"),
        ("去日本旅游的保险", "去泰国旅游的保险"),
        ("青禾人寿的医疗险", "不要青禾人寿的医疗险"),
        ("爸爸有高血压，女儿5岁，都买医疗险", "女儿5岁有高血压，和爸爸都买医疗险"),
        ("想买医疗险，要送墨鱼汁", "想买医疗险，要送蒲公英"),
    ],
)
async def test_lookalike_needs_share_no_pool(ask, first, second):
    assert [(await ask(message)).cache for message in (first, second)] == ["none", "none"]


@on_both_paths
async def test_channels_share_no_pool(shop, path):
    assert [(await shop.turn(path.message, channel=fresh_id())).cache for _ in range(2)] == ["none", "none"]


async def test_new_product_is_not_hidden_by_the_pool_of_an_older_catalogue(start_suite, ask):
    await ask(FAST.message)
    newer = await start_suite([*PRODUCTS, product("xinya", "新芽医疗险", price=100)])

    assert "xinya" in (await newer.turn(FAST.message, **ask.keywords)).prod_nos


async def test_what_one_user_has_seen_does_not_change_the_shelf_of_another(ask):
    session = fresh_id()
    first = await ask("医疗险", session, maxCards=2)
    more = await ask("换一批", session, maxCards=2)
    other_user = await ask("医疗险", maxCards=2)

    assert more.cards and set(more.prod_nos).isdisjoint(first.prod_nos)
    assert (other_user.cache, other_user.cards) == ("exact", first.cards)


async def test_pool_cached_for_a_short_shelf_fills_a_long_one(ask):
    await ask("医疗险", maxCards=1)

    turn = await ask("医疗险", maxCards=20)

    assert (turn.cache, len(turn.cards)) == ("exact", 6)


@on_both_paths
async def test_degraded_recall_is_not_cached(ask, faults, path):
    faults.fail(EmbeddedSearch, "hits")
    degraded = await ask(path.message)
    faults.mend()

    assert degraded.cards
    assert [(await ask(path.message)).cache for _ in range(2)] == ["none", "exact"]


@on_both_paths
async def test_fifty_cold_queries_across_two_replicas_cause_one_recall(start_suite, faults, path):
    replicas = [(await start_suite(PRODUCTS)).search for _ in range(2)]
    query = {"text": path.message, "options": ShelfOptions(channel=fresh_id())}
    faults.before(EmbeddedSearch, "hits", lambda: asyncio.sleep(0.2))  # So that the others arrive during the recall.
    before = counted("recalls", source=path.source)

    async def search(replica):
        if path is FAST:
            return (await replica.FastSearchProducts(FastSearchProductsRequest(**query))).result
        return [each async for each in replica.SearchProductsDeep(SearchProductsDeepRequest(**query))][-1].result

    results = await asyncio.gather(*map(search, replicas * 25))

    assert counted("recalls", source=path.source) == before + 1
    assert Counter(each.cache_hit_type for each in results) == {
        shelf_pb2.CACHE_HIT_TYPE_NONE: 1,
        shelf_pb2.CACHE_HIT_TYPE_EXACT: 49,
    }
    assert all(each.shelf_cards == results[0].shelf_cards != [] for each in results)


async def test_cache_expires_and_holds_none_of_the_users_words(ask, redis):
    earlier = {key async for key in redis.scan_iter("ps:v1:cache:*")}
    for message in (DEEP.message + "，要有墨鱼汁服务", "麒麟宝医疗险2027版") * 2:
        turn = await ask(message)
    assert turn.cache == "exact"

    stored = []
    for key in {key async for key in redis.scan_iter("ps:v1:cache:*")} - earlier:
        assert 0 < await redis.ttl(key) <= 6 * 3600
        entries = await redis.hgetall(key) if await redis.type(key) == b"hash" else {b"": await redis.get(key)}
        stored += [key, *entries, *entries.values()]
    everything = b"\n".join(stored)

    assert b"songhe" in everything
    assert [word for word in ("爸", "68岁", "高血压", "墨鱼", "麒麟") if word.encode() in everything] == []
