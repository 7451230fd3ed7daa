"""The fast tool over the operator's search. tests/opensearch runs `RecallContract` against a real cluster."""

import json
import logging

import pytest

from huojia.errors import SetupError
from huojia.logs import JsonFormatter
from huojia.settings import Settings
from huojia.v1 import need_pb2
from huojia.v1.product_search_pb2 import FastSearchProductsRequest, ShelfOptions
from product_search.recall.external import open_external_search
from tests.support.client import fresh_id
from tests.support.downstream import HANG, listing, operator_services
from tests.support.embedder import bag_of_words, scripted_embedder
from tests.support.faults import counted
from tests.support.suite import running_suite, write_catalog


def product(prod_no, name, product_type="医疗险", **fields):
    return {"prodNo": prod_no, "productName": name, "productType": product_type} | fields


CATALOG = [
    product("r-ankang", "安康长期医疗", price=300),
    product("r-ankang-plus", "安康长期医疗尊享版", price=900),
    product("r-beidou", "北斗长期医疗", price=400),
    product("r-dear", "银杏住院宝", price=5000),
    product("r-off", "灯塔住院宝", price=100, onSale=False),
    product("r-cheap", "萤火虫一号", price=1),
    product("r-life", "磐石定期寿险", "寿险"),
    *(product(f"r-{n}", f"守护{n}号医疗险", price=1000 + n, priority=9) for n in range(120)),
]
# Only the operator's search knows this word, and most products that have it are not ours to show.
KNOWN_THERE = {"r-beidou", "r-dear", "r-off", "r-life"}
THEIRS = [
    *(product(f"unlisted-{n}", f"zephyr 医疗险 {n}", description="zephyr") for n in range(150)),
    *(each | {"description": "zephyr"} if each["prodNo"] in KNOWN_THERE else each for each in reversed(CATALOG)),
]


async def search(suite, *words):
    """The cards for a need that has these words left over."""
    need = need_pb2.Need(ask=need_pb2.ASK_SEARCH, language="zh", wants=[{"types": ["医疗险"]}], words=words)
    request = FastSearchProductsRequest(need=need, options=ShelfOptions(channel=fresh_id()))
    return [card.prod_no for card in (await suite.search.FastSearchProducts(request)).result.shelf_cards]


class RecallContract:
    """Needs `shop`, a suite on CATALOG whose search holds THEIRS."""

    backend: str

    @pytest.fixture(autouse=True)
    def never_falls_back(self):
        before = counted("fallbacks", step=self.backend)
        yield
        assert counted("fallbacks", step=self.backend) == before

    async def test_its_hits_lead_the_shelf_if_they_are_listed_on_sale_and_of_the_type(self, shop):
        cards = await search(shop, "zephyr")

        assert set(cards[:2]) == {"r-beidou", "r-dear"}
        assert not {"r-off", "r-life"} & set(cards)

    async def test_conditions_are_ours(self, shop):
        turn = await shop.turn("500元以内的医疗险", channel=fresh_id())

        assert turn["product:search_started"]["searchBackend"] == self.backend
        assert set(turn.prod_nos) == {"r-ankang", "r-beidou", "r-cheap"}

    async def test_cheapest_is_found_wherever_the_engine_ranks_it(self, shop):
        assert (await shop.turn("最便宜的医疗险", channel=fresh_id())).prod_nos[:2] == ["r-cheap", "r-ankang"]

    async def test_lookup_shows_relatives_and_no_lookalikes(self, shop):
        assert (await shop.turn("安康长期医疗", channel=fresh_id())).prod_nos == ["r-ankang", "r-ankang-plus"]

    @pytest.mark.parametrize(
        "word", ['"}]} OR *:*', "description:zeph*", "/zeph.+/", "zephy~2", "{{x}} \\", "长" * 900]
    )
    async def test_words_are_never_syntax(self, shop, word):
        assert await search(shop, word) == await search(shop, "nowhere")


@pytest.fixture(scope="module")
async def all_services(tmp_path_factory):
    async with operator_services(write_catalog(tmp_path_factory.mktemp("theirs") / "all.jsonl", THEIRS)) as services:
        yield services


@pytest.fixture
def services(all_services):
    all_services.script.clear()
    all_services.calls.clear()
    return all_services


class TestRecallService(RecallContract):
    backend = "recall_service"

    @pytest.fixture(scope="class")
    @staticmethod
    async def shop(all_services, redis_url, cache_dir, tmp_path_factory):
        catalog = write_catalog(tmp_path_factory.mktemp("ours") / "catalog.jsonl", CATALOG)
        url = f"{all_services.url}/recall"
        async with running_suite(redis_url=redis_url, cache_dir=cache_dir, catalog=catalog, recall_url=url) as suite:
            yield suite


async def test_order_of_the_reply_is_kept_and_junk_in_it_is_skipped(start_suite, services):
    suite = await start_suite(CATALOG, recall_url=f"{services.url}/recall")
    services.answer("/recall", {"products": [7, {}, *listing("r-dear", "nobody", "r-dear", "r-cheap")["products"]]})

    assert (await search(suite, "zephyr"))[:2] == ["r-dear", "r-cheap"]
    assert services.calls["/recall"][0].body | {"channel": ""} == {
        "query": "zephyr 医疗险",
        "keywords": ["zephyr"],
        "channel": "",
        "limit": 100,
    }


@pytest.mark.parametrize("fault", [500, HANG, b"<html>", {"hits": []}])
async def test_embedded_index_stands_in_and_its_pool_is_not_cached(start_suite, services, fault):
    suite = await start_suite(CATALOG, recall_url=f"{services.url}/recall", downstream_timeout_seconds=0.5)
    channel = fresh_id()
    services.answer("/recall", fault)
    assert (await suite.turn("安康长期医疗", channel=channel)).prod_nos == ["r-ankang", "r-ankang-plus"]

    services.answer("/recall", listing())
    turn = await suite.turn("安康长期医疗", channel=channel)

    assert (turn.cache, turn.prod_nos) == ("none", ["r-ankang"])


def cluster_reply(*prod_nos, **more):
    return {"hits": {"hits": [{"_id": "x", "_score": 1.0, "fields": {"prodNo": [each]}} for each in prod_nos]}} | more


async def test_partial_or_refused_answer_falls_back_and_logs_no_secret_or_user_text(start_suite, services, caplog):
    url = services.url.replace("//", "//me:hunter2@")
    suite = await start_suite(CATALOG, opensearch_url=url, opensearch_index="shop")
    for reply, cause in [
        (cluster_reply("r-dear", timed_out=True), "timed out"),
        (cluster_reply("r-dear", _shards={"failed": 1}), "1 shards failed"),
        ({"error": "cannot parse 萤火虫"}, "no hits"),
        (403, "HTTP 403"),
    ]:
        services.answer("/shop/_search", reply)
        caplog.clear()
        with caplog.at_level(logging.WARNING):
            assert (await search(suite, "萤火虫"))[0] == "r-cheap"

        logged = "".join(map(JsonFormatter("test").format, caplog.records))
        assert cause in logged
        assert "hunter2" not in logged and "萤火虫" not in logged


@pytest.mark.parametrize("flavor", ["opensearch", "elasticsearch"])
async def test_vector_field_is_searched_in_the_clusters_syntax_and_fused(start_suite, services, monkeypatch, flavor):
    def cluster(request):
        by_vector = "knn" in json.dumps(request)
        return cluster_reply("r-cheap", "r-beidou") if by_vector else cluster_reply("r-dear", "r-beidou")

    async with scripted_embedder() as embedder:
        monkeypatch.setenv("OPENAI_BASE_URL", embedder.url)
        suite = await start_suite(
            CATALOG,
            embedding_model="scripted",
            opensearch_url=services.url,
            opensearch_index="shop",
            opensearch_vector_field="meaning",
            opensearch_flavor=flavor,
            opensearch_auth_header="Authorization: ApiKey abc==",
        )
        services.script["/shop/_search"] = cluster

        cards = await search(suite, "zephyr")

        assert (cards[0], set(cards[1:3])) == ("r-beidou", {"r-cheap", "r-dear"})
        (sent,) = (call for call in services.calls["/shop/_search"] if "knn" in json.dumps(call.body))
        vector = pytest.approx([count / 2 for count in bag_of_words("zephyr 医疗险")])
        if flavor == "opensearch":
            assert sent.body["query"] == {"knn": {"meaning": {"vector": vector, "k": 100}}}
        else:
            assert sent.body["knn"] == {"field": "meaning", "query_vector": vector, "k": 100, "num_candidates": 200}
        assert sent.headers["authorization"] == "ApiKey abc=="

        embedder.take_texts()
        await suite.turn("安康长期医疗", channel=fresh_id())
        assert embedder.take_texts() == []

        embedder.status = 500
        assert (await search(suite, "银杏"))[0] == "r-dear"


async def test_a_hung_embedder_does_not_slow_every_cluster_search(start_suite, services, monkeypatch):
    async with scripted_embedder() as embedder:
        monkeypatch.setenv("OPENAI_BASE_URL", embedder.url)
        cluster = {"opensearch_url": services.url, "opensearch_index": "shop", "opensearch_vector_field": "meaning"}
        suite = await start_suite(CATALOG, embedding_model="scripted", embedding_timeout_seconds=0.5, **cluster)
        services.script["/shop/_search"] = lambda request: cluster_reply("r-dear")
        embedder.open.clear()

        assert [(await search(suite, "银杏"))[0] for _ in range(2)] == ["r-dear"] * 2
        assert len(embedder.requests) == 1


CLUSTER = {"opensearch_url": "http://127.0.0.1:9200", "opensearch_index": "shop"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        (CLUSTER | {"recall_url": "http://127.0.0.1:9000"}, "not both"),
        (CLUSTER | {"opensearch_index": None}, "HUOJIA_OPENSEARCH_INDEX"),
        (CLUSTER | {"opensearch_url": "127.0.0.1:9200"}, "HUOJIA_OPENSEARCH_URL"),
        (CLUSTER | {"opensearch_text_fields": " , "}, "HUOJIA_OPENSEARCH_TEXT_FIELDS"),
        (CLUSTER | {"opensearch_vector_field": "meaning"}, "HUOJIA_EMBEDDING_MODEL"),
        (CLUSTER | {"opensearch_auth_header": "abc"}, "HUOJIA_OPENSEARCH_AUTH_HEADER"),
    ],
)
async def test_incomplete_settings_are_refused_at_the_start(settings, named):
    with pytest.raises(SetupError, match=named):
        async with open_external_search(Settings(**settings), None):
            pass
