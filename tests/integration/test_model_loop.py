"""What the model may and may not decide."""

import asyncio
import json

import pytest

from tests.support.client import fresh_id
from tests.support.provider import after, calls, checked_turn, notes_of, says

pytest_plugins = ["tests.support.provider_fixtures"]

FAST, DESCRIBE = "fast_search_products", "describe_products"
UNREAD = "怕哪天躺平了掏空家底"  # The rules make nothing of it.
PLAIN = says("这几款都在售，可以先看看。")


async def test_a_turn_that_the_rules_understood_calls_no_model(model_suite, suite, provider):
    for message in ("好医保长期医疗", "500元以内的医疗险", "给全家买保险", "什么是等待期"):
        turn = await checked_turn(model_suite, message)
        assert turn.last["message"] == (await suite.turn(message)).last["message"]
    assert provider.requests == []


async def test_an_ambient_key_switches_nothing_on(start_suite, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "ambient")
    await (await start_suite()).turn(UNREAD)
    assert provider.requests == []


async def test_a_setting_sends_every_turn_to_the_model_which_may_guess_nothing(start_suite, suite, provider):
    always = await start_suite(model="scripted", model_always=True)
    provider.plays(calls(FAST, query="寿险 门诊", category="寿险"), PLAIN)

    turn = await checked_turn(always, "给孩子买保险")

    assert turn.cards == (await suite.turn("给孩子买保险")).cards


async def test_the_model_finds_a_shelf_for_wording_that_the_rules_miss(model_suite, suite, provider):
    provider.plays(calls(FAST, query="医疗险", reason="住院花费是担心所在"), PLAIN)

    turn = await checked_turn(model_suite, UNREAD)

    assert not (await suite.turn(UNREAD)).cards
    assert {card["productType"] for card in turn.cards} == {"医疗险"}
    assert turn["intent:classified"]["intent"] == "product_search"
    assert "可以先看看" in turn.last["message"]
    assert "担心所在" in await notes_of(model_suite, turn)
    assert "担心所在" not in json.dumps(turn.events, ensure_ascii=False)


async def test_the_model_sees_card_summaries_and_no_product_numbers(model_suite, provider):
    provider.plays(calls(FAST, query="医疗险"), PLAIN)

    turn = await checked_turn(model_suite, UNREAD)

    assert [card["name"] for card in provider.tool_result(1)["cards"]] == [card["productName"] for card in turn.cards]
    assert not any(prod_no in json.dumps(provider.requests) for prod_no in turn.prod_nos)


async def test_cards_go_out_before_the_model_phrases_anything(model_suite, provider):
    cards_seen = asyncio.Event()
    provider.plays(calls(FAST, query="医疗险"), after(cards_seen, PLAIN))
    accepted = await model_suite.http.start(UNREAD)

    async with model_suite.http.stream("GET", accepted["eventsUrl"]) as response:
        async for line in response.aiter_lines():
            if line == "event: product:shelf_ready":
                cards_seen.set()

    assert "可以先看看" in (await model_suite.http.follow(accepted)).last["message"]


async def test_the_model_may_answer_without_a_tool(model_suite, provider):
    provider.plays(says("这个我不懂，找保险可以问我。"))
    turn = await checked_turn(model_suite, "猎户座离地球有多远")
    assert (turn.last["message"], turn.cards) == ("这个我不懂，找保险可以问我。", [])


async def test_a_want_that_the_rules_found_gets_its_shelf_though_the_model_calls_no_tool(model_suite, suite, provider):
    provider.plays(says("没什么好买的。"))
    turn = await checked_turn(model_suite, "医疗险，要省心的")
    assert turn.last["message"] == (await suite.turn("医疗险，要省心的")).last["message"]


async def test_an_unknown_category_returns_the_valid_ones(model_suite, provider):
    provider.plays(calls(FAST, query="兜底", category="兜底险"), calls(FAST, query="兜底", category="重疾险"), PLAIN)

    turn = await checked_turn(model_suite, UNREAD)

    assert "重疾险" in provider.tool_result(1)["valid_categories"]
    assert {card["productType"] for card in turn.cards} == {"重疾险"}


async def test_the_model_may_search_again_after_an_empty_result(model_suite, provider):
    provider.plays(calls(FAST, query="车险"), calls(FAST, query="医疗险"), PLAIN)

    turn = await checked_turn(model_suite, UNREAD)

    assert provider.tool_result(1)["cards"] == []
    assert turn.types.count("tool:started") == 2
    assert turn.cards


async def test_endless_tool_calls_end_in_the_rules_shelf(model_suite, suite, provider):
    message = "给孩子买保险，要省心的"
    provider.plays(*[calls(FAST, query="车险")] * 3)
    assert (await checked_turn(model_suite, message)).cards == (await suite.turn(message)).cards


@pytest.mark.parametrize(
    "arguments",
    [
        {"query": "医疗险", "max_price": 99999},
        {"query": "30岁 没有高血压 寿险 预算9000元", "category": "寿险", "user_words": "省心"},
        {"query": "医疗险", "max_price": 68, "user_words": "68岁"},
        {"query": "糖尿病 医疗险"},
        {"query": "糖尿病 医疗险", "user_words": "血糖偏高"},
        {"query": "糖尿病 医疗险", "user_words": "我爸"},
        {"query": "好医保长期医疗", "prodNo": "D001", "user_words": "省心"},
        {"query": "医疗险 鹦鹉 翡翠"},
    ],
)
async def test_the_model_can_neither_loosen_nor_invent_a_condition(model_suite, suite, provider, arguments):
    message = "我爸68岁有高血压，想买医疗险，预算3000，要省心的"
    provider.plays(calls(FAST, **arguments), PLAIN)

    turn, by_rules = await checked_turn(model_suite, message), await suite.turn(message)

    assert turn.cards
    for field in ("cards", "appliedConditions", "unappliedConditions"):
        assert turn.last[field] == by_rules.last[field]


async def test_a_condition_that_points_to_the_users_words_is_applied(model_suite, provider):
    provider.plays(calls(FAST, query="爸爸 高血压 医疗险", user_words="血管里压力太大"), PLAIN)
    turn = await checked_turn(model_suite, "我爸血管里压力太大，想买医疗险")
    assert any("高血压" in each for each in turn.last["appliedConditions"])
    assert "D001" not in turn.prod_nos  # It declines hypertension.


async def test_a_budget_is_taken_from_the_model_if_the_user_wrote_the_figure(model_suite, provider):
    provider.plays(calls(FAST, query="医疗险", max_price=300), PLAIN)
    turn = await checked_turn(model_suite, "Krankenversicherung bis 300")
    assert turn.cards
    assert all(card.get("price", 0) <= 300 for card in turn.cards)
    assert "300" not in turn.last["unappliedConditions"]


async def test_a_named_product_is_kept_whatever_the_model_searches_for(model_suite, provider):
    provider.plays(calls("search_products_deep", query="寿险"), PLAIN)
    assert (await checked_turn(model_suite, "好医保长期医疗 带鹦鹉")).prod_nos[0] == "D001"


async def test_the_model_may_compare_products_that_were_shown_and_no_others(model_suite, provider):
    session = fresh_id()
    names = [card["productName"] for card in (await checked_turn(model_suite, "意外险", session)).cards[:2]]
    provider.plays(calls(DESCRIBE, products=["好医保长期医疗"]), calls(DESCRIBE, products=names), PLAIN)

    turn = await checked_turn(model_suite, "让俩货掰掰手腕", session)

    assert "error" in provider.tool_result(1)
    assert turn.last["comparison"]["columns"] == names


async def test_another_batch_keeps_the_models_reading_without_calling_it(model_suite, provider):
    session = fresh_id()
    provider.plays(calls(FAST, query="医疗险"), PLAIN)
    first = await checked_turn(model_suite, UNREAD, session)

    second = await checked_turn(model_suite, "换一批", session)

    assert {card["productType"] for card in second.cards} == {"医疗险"}
    assert set(first.prod_nos).isdisjoint(second.prod_nos)


async def test_a_product_blocked_while_the_model_decides_gets_no_card(start_suite, provider):
    prod_no, blocked = fresh_id(), asyncio.Event()
    products = [{"prodNo": each, "productName": f"{each}号", "productType": "医疗险"} for each in (prod_no, "B")]
    own = await start_suite(products, model="scripted")
    provider.plays(after(blocked, says("不知道。")))
    accepted = await own.http.start("医疗险，要省心的")

    await provider.called.wait()
    await own.set_on_sale(prod_no, False)
    blocked.set()

    assert (await own.http.follow(accepted)).prod_nos == ["B"]
    await own.set_on_sale(prod_no, True)


async def test_one_unread_word_does_not_vouch_for_a_list_of_conditions(model_suite, provider):
    provider.plays(calls("fast_search_products", query="给老人的医疗险 有糖尿病", user_words="要省心的"), PLAIN)
    assert (await checked_turn(model_suite, "医疗险，要省心的")).last["appliedConditions"] == ["医疗险"]


async def test_a_model_cannot_turn_a_budget_into_a_lowest_price(model_suite, provider):
    provider.plays(calls("fast_search_products", query="300元以上的医疗险"), PLAIN)
    assert "不低于" not in (await checked_turn(model_suite, "医疗险 票子不能过300")).last["message"]


async def test_the_model_may_choose_a_language_that_no_script_gives_away(start_suite, provider, tmp_path):
    (tmp_path / "pack.yaml").write_text("extends: base\nwording: {de: {done: Fertig}}\n")
    products = [{"prodNo": "de1", "productName": "青禾医疗险", "productType": "医疗险"}]
    german = await start_suite(products, model="scripted", domain=str(tmp_path))
    provider.plays(calls(FAST, query="医疗险", language="de"), PLAIN)

    turn = await checked_turn(german, "Krankenversicherung gesucht")

    assert (turn.prod_nos, turn.last["text"]) == (["de1"], "Fertig")
