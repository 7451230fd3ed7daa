"""The messages that must work before a launch, as whole turns on the insurance demo."""

import pytest

from tests.support.client import fresh_id

FAST, DEEP = "tool:started", "subgraph:started"
FAMILY = "给全家买保险"


@pytest.mark.parametrize(
    ("message", "path", "types"),
    [
        ("给爸妈买医疗险", FAST, {"医疗险"}),
        ("孩子重疾险怎么选", FAST, {"重疾险"}),
        ("出国去日本旅游买什么保险", FAST, {"旅游险"}),
        ("经常骑电动车买什么意外险", FAST, {"意外险"}),
        ("预算不高想买个寿险", FAST, {"寿险"}),
        ("我有高血压，还想买医疗险和重疾险", DEEP, {"医疗险", "重疾险"}),
        ("推荐一个保险", DEEP, {"医疗险", "重疾险", "意外险", "寿险"}),
    ],
)
async def test_everyday_need_gets_a_full_shelf_of_its_types_and_what_is_still_open(suite, message, path, types):
    turn = await suite.turn(message)
    shelf = turn["product:shelf_ready"]

    assert path in turn.types
    assert {card["productType"] for card in turn.cards} == types
    assert (shelf["shelfCount"], shelf["shelfCards"]) == (6, turn.cards)
    assert "被保人年龄" in shelf["confirmNeeded"]


@pytest.mark.parametrize("message", ["医保", "长期医疗", "好医保长期", "haoyibao", "好医宝"])
async def test_part_or_sound_of_a_name_finds_the_product(suite, message):
    assert (await suite.turn(message)).prod_nos[0] == "D001"


async def test_family_need_in_other_words_reuses_the_pool(suite):
    channel = fresh_id()

    turns = [await suite.turn(message, channel=channel) for message in (FAMILY, "家庭保险怎么配置")]

    assert [turn.cache for turn in turns] == ["none", "semantic"]


async def test_toddler_is_asked_neither_for_an_occupation_nor_for_the_age_that_was_given(suite):
    assert (await suite.turn("给2岁宝宝买意外险")).last["confirmNeeded"] == ["预算"]


@pytest.mark.parametrize("message", ["理赔要什么材料", "社保怎么交", "这款和百万医疗有什么区别"])
async def test_question_that_names_no_product_starts_no_search(suite, message):
    turn = await suite.turn(message)

    assert turn.types == ["agent:accepted", "intent:classified", "agent:done"]
    assert turn["intent:classified"]["intent"] == "compare_or_qa"
