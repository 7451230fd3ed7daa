"""Recall from a real OpenSearch. `make test-opensearch` starts one."""

import json
import os

import httpx
import pytest

from tests.integration.test_external_recall import CATALOG, THEIRS, RecallContract, search
from tests.support.client import fresh_id
from tests.support.suite import running_suite, write_catalog

URL = os.environ.get("HUOJIA_TEST_OPENSEARCH_URL")

pytestmark = pytest.mark.skipif(not URL, reason="needs a cluster: run make test-opensearch")

# An index that was not made for us: its own field names, a nested id, and whatever mapping the cluster guessed.
SETTINGS = {
    "opensearch_url": URL,
    "opensearch_id_field": "sku.code",
    "opensearch_text_fields": "title^3, kind^2, blurb, price",
    "downstream_timeout_seconds": 20,
}


def document(product):
    texts = {"title": product["productName"], "kind": product["productType"], "blurb": product.get("description")}
    return {"sku": {"code": product["prodNo"]}, "price": product.get("price"), **texts}


@pytest.fixture(scope="module", params=["cjk", "standard"])
def index(request):
    name = f"huojia-test-{fresh_id()}"
    lines = [line for each in THEIRS for line in ({"index": {"_id": each["prodNo"]}}, document(each))]
    with httpx.Client(base_url=URL, trust_env=False, timeout=60) as cluster:
        analysis = {"analyzer": {"default": {"type": request.param}}}
        cluster.put(name, json={"settings": {"analysis": analysis}}).raise_for_status()
        body = "".join(json.dumps(line) + "\n" for line in lines)
        loaded = cluster.post(f"{name}/_bulk?refresh", content=body, headers={"Content-Type": "application/x-ndjson"})
        assert not loaded.json()["errors"]
        yield name
        cluster.delete(name)


class TestCluster(RecallContract):
    backend = "opensearch"

    @pytest.fixture(scope="class")
    @staticmethod
    async def shop(index, redis_url, cache_dir, tmp_path_factory):
        catalog = write_catalog(tmp_path_factory.mktemp("ours") / "catalog.jsonl", CATALOG)
        own = {"redis_url": redis_url, "cache_dir": cache_dir, "catalog": catalog, "opensearch_index": index}
        async with running_suite(**SETTINGS | own) as suite:
            yield suite

    async def test_chinese_word_matches_whole(self, shop):
        assert (await search(shop, "萤火虫"))[0] == "r-cheap"
        assert "r-cheap" not in await search(shop, "火星虫")


@pytest.mark.parametrize("id_field", ["_id", "sku.code.keyword"])
async def test_id_may_be_the_documents_own_or_a_subfield(start_suite, index, id_field):
    suite = await start_suite(CATALOG, **SETTINGS | {"opensearch_index": index, "opensearch_id_field": id_field})

    assert set((await search(suite, "zephyr"))[:2]) == {"r-beidou", "r-dear"}


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"opensearch_index": "no-such-index"}, "HTTP 404"),
        ({"opensearch_id_field": "prodNo"}, "HUOJIA_OPENSEARCH_ID_FIELD"),
        ({"opensearch_text_fields": "productName"}, "HUOJIA_OPENSEARCH_TEXT_FIELDS"),
    ],
)
async def test_wrong_setting_is_logged_and_the_embedded_index_serves(start_suite, index, caplog, mistake, cause):
    suite = await start_suite(CATALOG, **SETTINGS | {"opensearch_index": index} | mistake)

    assert (await search(suite, "萤火虫"))[0] == "r-cheap"
    assert cause in caplog.text
