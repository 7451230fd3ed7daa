"""The deep graph with a model as its planner."""

import pytest

from huojia.v1.product_search_pb2 import SearchProductsDeepRequest, ShelfOptions
from huojia.v1.shelf_pb2 import CACHE_HIT_TYPE_NONE, CACHE_HIT_TYPE_SEMANTIC
from tests.support.client import fresh_id
from tests.support.provider import answers, calls, checked_turn, hangs, raw_call, says

pytest_plugins = ["tests.support.provider_fixtures"]

FAMILY = "给全家买保险，预算2000，怕掏空家底"
DONE = says("done")


def searches(*tasks, **arguments):
    return calls("concurrent_search", search_tasks=tasks, **arguments)


def task(person, category="", *keywords):
    return {"person": person, "category": category, "keywords": keywords}


async def deep(suite, text, channel=None, max_cards=6):
    options = ShelfOptions(channel=channel or fresh_id(), max_cards=max_cards)
    responses = suite.search.SearchProductsDeep(SearchProductsDeepRequest(text=text, options=options))
    return [response async for response in responses][-1].result


async def test_the_model_chooses_types_and_people_it_forgets_get_the_rules_lanes(model_suite, provider):
    provider.plays(searches(task(1, "重疾险"), task(2, "重疾险")), DONE)

    cards = (await deep(model_suite, FAMILY)).shelf_cards

    assert {card.product_type for card in cards if card.want in ("成人", "孩子")} == {"重疾险"}
    assert any(card.want == "老人" for card in cards)
    assert all(card.price <= 2000 for card in cards)
    assert all(each["count"] for each in provider.tool_result(1)["results"])


async def test_a_stated_type_is_neither_dropped_nor_replaced(model_suite, provider):
    provider.plays(searches(task(1, "寿险")), searches(task(1, "医疗险")), DONE)

    cards = (await deep(model_suite, "医疗险和意外险，要省心的")).shelf_cards

    assert provider.tool_result(1)["valid_categories"] == ["医疗险", "意外险"]
    assert {card.product_type for card in cards} == {"医疗险", "意外险"}


async def test_planning_stops_after_three_rounds(model_suite, provider):
    provider.plays(*[searches(task(1, "重疾险"))] * 3)
    assert (await deep(model_suite, FAMILY)).shelf_cards


async def test_planning_takes_one_round_when_underwriting_is_involved(model_suite, provider):
    provider.plays(searches(task(1, "医疗险")))
    cards = (await deep(model_suite, "我有高血压，买点保险，怕掏空家底")).shelf_cards
    assert {card.product_type for card in cards} == {"医疗险"}
    assert "D001" not in [card.prod_no for card in cards]  # It declines hypertension.


async def test_scope_last_narrows_the_whole_previous_pool_and_stays_narrowed(start_suite, provider):
    def product(number, description):
        return {"prodNo": f"P{number}", "productName": f"计划{number}", "productType": "医疗险", "family": str(number),
                "description": description, "priority": -number, "onSale": number < 300 or number >= 360}  # fmt: skip

    products = [product(number, "绿通" if number < 300 else "绿通 陪诊") for number in range(364)]
    own = await start_suite(products, model="scripted")
    provider.plays(
        searches(task(1, "医疗险", "绿通")), searches(task(1, "", "陪诊"), scope="last", user_words="省心"), DONE
    )

    cards = (await deep(own, "医疗险，要省心的")).shelf_cards

    assert [card.prod_no for card in cards] == ["P360", "P361", "P362", "P363"]


async def test_narrowing_has_to_point_to_the_users_words(model_suite, provider):
    provider.plays(searches(task(1, "医疗险")), searches(task(1, "", "门诊"), scope="last", user_words="看门诊"), DONE)
    await deep(model_suite, FAMILY)
    assert "error" in provider.tool_result(2)


async def test_only_the_catalogues_words_become_keywords(model_suite, provider):
    provider.plays(searches(task(1, "医疗险", "掏空家底", "住院", "住.*", "D001", "最适合你")), DONE)
    await deep(model_suite, FAMILY)
    assert provider.tool_result(1)["results"][0]["keywords_in_catalogue"] == ["住院"]


async def test_a_paraphrase_that_hits_the_cache_skips_planning(model_suite, provider):
    channel = fresh_id()
    provider.plays(searches(task(1, "重疾险")), DONE)
    first = await deep(model_suite, FAMILY, channel)

    second = await deep(model_suite, "怕掏空家底，预算两千，想给全家买保险", channel)

    assert second.cache_hit_type == CACHE_HIT_TYPE_SEMANTIC
    assert second.shelf_cards == first.shelf_cards


@pytest.mark.parametrize(
    "script",
    [
        [answers(500, {})],
        [{"choices": None}],
        [says('{"matched_prod_nos": ["D001"]}')],
        [raw_call("concurrent_search", '{"search_tasks": [')] * 3,
        [searches(task(9)), searches(task(0)), calls("other_tool")],
        [searches(task(1, "重疾险")), answers(429, {})],
    ],
)
async def test_a_failed_plan_gives_the_rule_plan_and_is_not_cached(model_suite, suite, provider, script):
    channel = fresh_id()
    provider.plays(*script, *script)

    first, second = await deep(model_suite, FAMILY, channel), await deep(model_suite, FAMILY, channel)

    by_rules = await deep(suite, FAMILY)
    assert (first.shelf_cards, first.applied_conditions) == (by_rules.shelf_cards, by_rules.applied_conditions)
    assert second.cache_hit_type == CACHE_HIT_TYPE_NONE


async def test_host_and_planner_share_one_budget(start_suite, suite, provider):
    own = await start_suite(model="scripted", model_budget_seconds=1)
    provider.plays(calls("search_products_deep", query="全家 保险"), hangs)  # No time is left to phrase a reply.
    assert (await checked_turn(own, FAMILY)).cards == (await suite.turn(FAMILY)).cards


async def test_the_planner_does_not_call_a_model_that_has_just_failed_the_host(model_suite, suite, provider):
    provider.plays(answers(503, {}))
    assert (await checked_turn(model_suite, FAMILY)).cards == (await suite.turn(FAMILY)).cards
