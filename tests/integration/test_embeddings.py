import json
import logging
from functools import partial

import numpy as np
import pytest

from huojia.errors import SetupError, UnavailableError
from huojia.settings import Settings
from huojia.v1.product_search_pb2 import FastSearchProductsRequest
from huojia_cli.evaluation.command import evaluate
from product_search.vectors.embedder import open_embedder
from product_search.vectors.product_vectors import vectors_of
from tests.support.client import fresh_id
from tests.support.embedder import bag_of_words, one_vector, reply_with, scripted_embedder
from tests.support.processes import eventually
from tests.support.suite import write_catalog


def product(prod_no, name, description, product_type="意外险", **fields):
    return {"prodNo": prod_no, "productName": name, "productType": product_type, "description": description, **fields}


PRODUCTS = [
    product("PLAIN", "青松意外险", "日常出行", priority=9, price=300),
    product("PHONE", "白鹭意外险", "电话咨询", priority=8, price=200),
    product("GLASSES", "远山意外险", "眼镜损坏", priority=7, price=250),
    product("PIANO", "晨星意外险", "钢琴", priority=1, price=900),
    product("MEDICAL", "溪谷医疗险", "钢琴", "医疗险", price=100),
]
# No product says 乐器 or 风琴; only the embedder knows what they are like.
BY_MEANING = "意外险 乐器"
REWORDED = "意外险 风琴"
BY_KEYWORD = "意外险 眼镜"

FAULTS = {
    "too few": lambda texts: reply_with([]),
    "too many": lambda texts: reply_with([[1, 2]] * (len(texts) + 1)),
    "not a number": lambda texts: reply_with([[float("nan"), 1]] * len(texts)),
    "null": lambda texts: reply_with([[None, 1]] * len(texts)),
    "zero": lambda texts: reply_with([[0, 0]] * len(texts)),
    "empty": lambda texts: reply_with([[]] * len(texts)),
    "nested": lambda texts: reply_with([[[1, 2]]] * len(texts)),
    "base64": lambda texts: reply_with(["AACAPw=="] * len(texts)),
    "no data": lambda texts: {"data": None},
    "not JSON": lambda texts: b"<html>",
}


@pytest.fixture
async def provider(monkeypatch):
    async with scripted_embedder() as provider:
        provider.vector_of = partial(bag_of_words, synonyms={"乐器": "钢琴", "风琴": "钢琴"})
        monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
        yield provider


@pytest.fixture
async def embedder(provider):
    settings = Settings(embedding_model="any", embedding_batch_size=2, embedding_timeout_seconds=10)
    async with open_embedder(settings) as embedder:
        yield embedder


@pytest.fixture
def start(provider, start_suite):
    """A suite whose product vectors are ready."""

    async def start(**settings):
        suite = await start_suite(PRODUCTS, **{"embedding_model": fresh_id()} | settings)
        await searches_by_meaning(suite)
        provider.take_texts()
        return suite

    return start


async def searches_by_meaning(suite, text=BY_KEYWORD):
    async def pool_is_cached():
        return (await second_of(suite, text, text)).cache == "exact"

    await eventually(pool_is_cached)


async def second_of(suite, first, second):
    channel = fresh_id()
    await suite.turn(first, channel=channel)
    return await suite.turn(second, channel=channel)


async def shelf_for(suite, text):
    return (await suite.turn(text, channel=fresh_id())).prod_nos


async def test_texts_go_in_batches_as_floats_and_come_back_as_unit_rows_in_order(provider, embedder):
    def backwards(texts):
        return {"data": reply_with([3 * int(text), 4] for text in texts)["data"][::-1]}

    provider.fault = backwards

    rows = await embedder.embed(["0", "1", "-1"])

    assert np.allclose(rows, [[0, 1], [0.6, 0.8], [-0.6, 0.8]])
    assert [(each["input"], each["encoding_format"]) for each in provider.requests] == [
        (["0", "1"], "float"),
        (["-1"], "float"),
    ]


@pytest.mark.parametrize("fault", [*FAULTS.values(), lambda texts: reply_with([[1], [1, 2]])], ids=[*FAULTS, "ragged"])
async def test_malformed_reply_is_refused(provider, embedder, fault):
    provider.fault = fault

    with pytest.raises(UnavailableError, match="the embedder failed"):
        await embedder.embed(["a", "b"])


async def test_error_does_not_repeat_what_the_provider_quoted(provider, embedder):
    provider.status, provider.fault = 400, lambda texts: {"error": {"message": f"cannot embed {texts}"}}

    with pytest.raises(UnavailableError, match=r"^the embedder failed \(BadRequestError\)$"):
        await embedder.embed(["my illness"])


async def test_threshold_without_an_embedder_is_refused(start_suite):
    with pytest.raises(SetupError, match="HUOJIA_EMBEDDING_MODEL"):
        await start_suite(PRODUCTS, semantic_threshold=0.9)


async def test_ambient_provider_switches_nothing_on(provider, start_suite):
    suite = await start_suite(PRODUCTS)

    assert (await shelf_for(suite, BY_MEANING))[0] == "PLAIN"
    assert provider.requests == []


async def test_product_is_found_by_meaning_within_the_type_and_the_word_stays_unconfirmed(start):
    turn = await (await start()).turn(BY_MEANING)

    assert turn.prod_nos[0] == "PIANO"
    assert "MEDICAL" not in turn.prod_nos
    assert "乐器" in turn.last["unappliedConditions"]


async def test_neighbour_is_subject_to_conditions_and_the_shelf_check(start):
    suite = await start()

    assert set(await shelf_for(suite, f"500元以内的{BY_MEANING}")) == {"PLAIN", "PHONE", "GLASSES"}
    await suite.set_on_sale("PIANO", False)
    blocked = await shelf_for(suite, BY_MEANING)
    await suite.set_on_sale("PIANO", True)
    assert set(blocked) == {"PLAIN", "PHONE", "GLASSES"}


async def test_only_product_with_the_word_leads_whatever_the_embedder_thinks(provider, start):
    provider.vector_of = lambda text: [0, 1] if "远山" in text else [1, 1] if "青松" in text else [1, 0]

    assert (await shelf_for(await start(), BY_KEYWORD))[0] == "GLASSES"


async def test_no_call_is_made_for_names_plain_needs_or_off_topic_messages(provider, start):
    suite = await start(semantic_threshold=0.5)

    assert (await shelf_for(suite, "白鹭意外险"))[0] == "PHONE"
    assert await shelf_for(suite, "200元以内的意外险") == ["PHONE"]
    assert await shelf_for(suite, "今天天气怎么样") == []
    assert provider.requests == []


async def test_neighbour_does_not_answer_a_search_that_no_type_or_keyword_ties_to_the_catalogue(provider, start_suite):
    provider.vector_of = partial(bag_of_words, synonyms={"weather": "tripod"})
    suite = await start_suite(domain="retail", embedding_model=fresh_id())
    await searches_by_meaning(suite, "zebra tripod")
    provider.take_texts()

    found = await suite.search.FastSearchProducts(FastSearchProductsRequest(text="weather"))

    assert not found.result.shelf_cards
    assert provider.requests == []


async def test_keywords_serve_uncached_until_the_product_vectors_are_ready(provider, start_suite):
    provider.open.clear()
    suite = await start_suite(PRODUCTS, embedding_model=fresh_id())

    meanwhile = await second_of(suite, BY_KEYWORD, BY_KEYWORD)
    provider.open.set()
    await searches_by_meaning(suite)

    assert (meanwhile.prod_nos[0], meanwhile.cache) == ("GLASSES", "none")
    assert (await shelf_for(suite, BY_MEANING))[0] == "PIANO"


async def test_search_goes_on_by_keyword_while_the_embedder_fails_and_then_recovers(provider, start):
    suite = await start(semantic_threshold=0.9)

    for fault in FAULTS.values():
        provider.fault = fault
        turn = await second_of(suite, BY_KEYWORD, BY_KEYWORD)
        assert (turn.prod_nos[0], turn.cache) == ("GLASSES", "none")
    provider.fault = None
    await searches_by_meaning(suite)

    assert (await shelf_for(suite, BY_MEANING))[0] == "PIANO"


async def test_dripping_embedder_is_waited_for_once(provider, start):
    suite = await start(embedding_timeout_seconds=0.5, semantic_threshold=0.9)
    provider.open.clear()

    turn = await second_of(suite, BY_KEYWORD, BY_KEYWORD)

    assert (turn.prod_nos[0], turn.cache) == ("GLASSES", "none")
    assert len(provider.requests) == 1


async def test_model_that_changes_dimension_gets_new_product_vectors(provider, start):
    suite = await start()
    narrow = provider.vector_of
    provider.vector_of = lambda text: [*narrow(text), 0]

    assert (await shelf_for(suite, BY_KEYWORD))[0] == "GLASSES"
    await searches_by_meaning(suite)

    assert (await shelf_for(suite, BY_MEANING))[0] == "PIANO"


async def test_restart_embeds_nothing_and_a_swap_only_what_changed(provider, start):
    suite = await start()
    await suite.stop("product_search")
    await suite.start("product_search")
    await suite.ready()
    assert provider.requests == []
    assert (await shelf_for(suite, BY_MEANING))[0] == "PIANO"

    write_catalog(suite.settings.catalog, [*PRODUCTS[:3], product("NEW", "海棠意外险", "钢琴", priority=0)])

    async def new_product_leads():
        return (await shelf_for(suite, BY_MEANING))[0] == "NEW"

    await eventually(new_product_leads)
    assert [text for text in provider.take_texts() if "乐器" not in text] == ["意外险; 海棠意外险; 钢琴"]


async def test_interrupted_embedding_resumes_and_logs_its_progress(provider, embedder, tmp_path, caplog):
    caplog.set_level(logging.INFO, "product_search.vectors")
    texts = ["a", "b", "c", "d", "a"]
    provider.fault = lambda texts: reply_with([] if "c" in texts else map(bag_of_words, texts))
    with pytest.raises(UnavailableError):
        await vectors_of(texts, embedder, tmp_path)
    provider.fault, provider.requests = None, []

    rows = await vectors_of(texts, embedder, tmp_path)

    assert provider.take_texts() == ["c", "d"]
    assert rows.tolist() == [bag_of_words(text) for text in texts]
    assert caplog.messages == ["Embedded 2 of 4 products", "Embedded 2 of 2 products"]


async def test_models_share_neither_vectors_nor_pools(provider, start, start_suite):
    channel = fresh_id()
    await (await start()).turn("意外险", channel=channel)
    provider.vector_of = one_vector
    other = await start()

    assert (await other.turn("意外险", channel=channel)).cache == "none"
    assert (await shelf_for(other, BY_MEANING))[0] == "PLAIN"


async def test_without_a_threshold_other_words_miss_even_if_all_vectors_are_one(provider, start):
    provider.vector_of = one_vector

    assert (await second_of(await start(), BY_MEANING, REWORDED)).cache == "none"


async def test_threshold_bridges_near_words_only_and_stores_none_of_them(start, redis):
    suite = await start(semantic_threshold=1)

    near = await second_of(suite, BY_MEANING, REWORDED)
    far = await second_of(suite, BY_MEANING, BY_KEYWORD)

    assert (near.cache, near.prod_nos[0]) == ("semantic", "PIANO")
    assert (far.cache, far.prod_nos[0]) == ("none", "GLASSES")
    buckets = await redis.keys("ps:v1:cache:sem:*")
    stored = b"".join([part for key in buckets for entry in (await redis.hgetall(key)).items() for part in entry])
    assert b"PIANO" in stored
    assert "乐器".encode() not in stored
    assert -1 not in [await redis.ttl(key) for key in buckets]


async def test_threshold_bridges_no_structured_part_or_figure_even_if_all_vectors_are_one(provider, start):
    provider.vector_of = one_vector
    suite = await start(semantic_threshold=0.5)
    others = ["医疗险 风琴", f"500元以内的{REWORDED}", f"给孩子买{REWORDED}", f"{REWORDED} k2", "意外险"]

    assert (await second_of(suite, BY_MEANING, REWORDED)).cache == "semantic"
    assert [(await second_of(suite, BY_MEANING, other)).cache for other in others] == ["none"] * len(others)


async def test_eval_counts_wrong_hits_and_paraphrase_hits_at_each_threshold(provider, cache_dir, tmp_path, capsys):
    provider.vector_of = lambda text: {"乐器": [1, 0], "风琴": [0.85, 0.527], "眼镜": [0.65, 0.76]}.get(text, [0, 1])
    pairs = [{"a": BY_MEANING, "b": REWORDED, "same": True}, {"a": BY_MEANING, "b": BY_KEYWORD, "same": False}]
    cases, catalog = write_catalog(tmp_path / "pairs", pairs), write_catalog(tmp_path / "catalog.jsonl", PRODUCTS)

    await evaluate(Settings(catalog=catalog, cache_dir=cache_dir, embedding_model=fresh_id()), [cases], as_json=True)

    rows = json.loads(capsys.readouterr().out)[str(cases)]["thresholds"]
    assert {row["threshold"]: (row["wrongHits"], row["paraphraseHits"]) for row in rows} == {
        0.5: (1, 1),
        0.6: (1, 1),
        0.7: (0, 1),
        0.8: (0, 1),
        0.9: (0, 0),
        0.95: (0, 0),
        None: (0, 0),
    }
