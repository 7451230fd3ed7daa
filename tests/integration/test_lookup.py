import pytest

from tests.support.client import fresh_id
from tests.support.shop import product


async def test_named_product_travels_through_all_four_services(suite):
    turn = await suite.turn("好医保长期医疗", channel=fresh_id())

    assert turn.types == [
        "agent:accepted",
        "intent:classified",
        "tool:started",
        "product:cache_miss",
        "product:search_started",
        "product:candidates_found",
        "product:filtered",
        "product:dossiers_loaded",
        "product:shelf_ready",
        "agent:done",
    ]
    assert turn["intent:classified"]["intent"] == "product_lookup"
    assert turn.prod_nos[0] == "D001"


@pytest.mark.parametrize(
    ("message", "prod_no"),
    [
        pytest.param("小蓝盾", "ankang", id="alias"),
        pytest.param("松鹤", "songhe", id="first part"),
        pytest.param("银杏住院", "yinxing", id="part"),
        pytest.param("朋友跟我提过豆芽少儿医疗险，帮我找一下", "douya", id="in a sentence"),
        pytest.param("远山保险的磐石e生", "panshi", id="with the company"),
        pytest.param("安康長期醫療", "ankang", id="traditional"),
        pytest.param("磐石Ｅ生重疾险", "panshi", id="full-width"),
        pytest.param("安康\u200b长期 医疗", "ankang", id="spaces"),
        pytest.param("haitunlvxingxian", "haitun", id="pinyin"),
        pytest.param("an kang chang qi yi liao", "ankang", id="spaced pinyin"),
        pytest.param("松贺老年医疗险", "songhe", id="homophone"),
        pytest.param("银否住院医疗险", "yinxing", id="one wrong character"),
    ],
)
async def test_product_is_found_however_its_name_is_written(ask, message, prod_no):
    turn = await ask(message)

    assert turn.prod_nos[0] == prod_no
    assert turn["tool:started"]["tool"] == "fast_search_products"


async def test_exact_name_beats_a_promoted_product_that_contains_it(ask):
    assert (await ask("安康长期医疗")).prod_nos[:2] == ["ankang", "ankang-plus"]
    assert (await ask("安康长期医疗尊享版")).prod_nos[0] == "ankang-plus"


async def test_exact_name_beats_a_promoted_homophone(start_suite):
    suite = await start_suite([product("loud", "福星保医疗险", priority=100), product("quiet", "福兴保医疗险")])

    assert (await suite.turn("福兴保医疗险")).prod_nos[0] == "quiet"


async def test_named_product_that_is_off_sale_is_said_to_be(ask):
    turn = await ask("灯塔定期寿险")

    assert turn.cards == []
    assert "“灯塔定期寿险”目前已停售" in turn.last["message"]


async def test_unknown_name_is_said_to_be_and_no_lookalike_is_passed_off_as_it(ask):
    turn = await ask("麒麟宝医疗险2027版")

    assert "没有收录“麒麟宝" in turn.last["message"]
    assert not turn.cards or "并不是同一款" in turn.last["message"]


async def test_named_product_that_fails_a_condition_is_shown_with_the_failure(ask):
    turn = await ask("我爸68岁，想买安康长期医疗")

    assert turn.prod_nos[0] == "ankang"
    assert "不符合你的条件" in turn.cards[0]["riskNote"]


async def test_plans_of_one_product_do_not_crowd_the_shelf(ask):
    turn = await ask("意外险", maxCards=4)

    assert {"xiaoniu", "qingsong"} < set(turn.prod_nos)


async def test_plan_asked_for_by_name_leads_its_family(ask):
    assert (await ask("飞燕意外险（计划6）")).prod_nos[0] == "feiyan-6"
