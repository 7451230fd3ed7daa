import json
from functools import partial

import pytest

from huojia.domain.loading import load_pack
from tests.support.client import fresh_id

DEMO = {each["prodNo"]: each for each in map(json.loads, load_pack("insurance").demo.read_bytes().splitlines())}
FAMILY = "我爸68岁有高血压，想给他和5岁的女儿都配点保险，预算3000"


@pytest.fixture
def say(suite):
    return partial(suite.turn, session=fresh_id())


def admits(card, age):
    return DEMO[card["prodNo"]]["minAge"] <= age <= DEMO[card["prodNo"]]["maxAge"]


async def test_each_person_gets_cards_that_admit_them(say):
    turn = await say(FAMILY)

    fathers = [card for card in turn.cards if card["want"] == "爸爸（68岁）"]
    daughters = [card for card in turn.cards if card["want"] == "女儿（5岁）"]
    assert len(fathers) == len(daughters) == 3
    assert all(admits(card, 68) and "高血压" in DEMO[card["prodNo"]]["acceptsConditions"] for card in fathers)
    assert all(admits(card, 5) for card in daughters)
    assert len({card["productType"] for card in daughters}) == 3
    assert "保费不超过3000元" in turn.last["appliedConditions"]
    assert "合计可能超出预算" in turn.last["message"]
    assert "职业" not in turn.last["confirmNeeded"]
    assert "被保人年龄" not in turn.last["confirmNeeded"]


async def test_batches_never_repeat_and_then_run_out(say):
    seen = (await say("儿童重疾险")).prod_nos
    while (turn := await say("换一批")).cards:
        assert not set(turn.prod_nos) & set(seen)
        seen += turn.prod_nos

    assert len(seen) > 6
    assert "都已经展示过了" in turn.last["message"]


async def test_what_one_user_has_seen_does_not_reach_another(suite):
    channel, session = fresh_id(), fresh_id()
    first = await suite.turn("意外险", session, channel=channel)
    await suite.turn("换一批", session, channel=channel)

    other = await suite.turn("意外险", channel=channel)
    assert (other.cache, other.prod_nos) == ("exact", first.prod_nos)


async def test_cheaper_lowers_the_prices_and_keeps_the_conditions(say):
    before = await say("60岁买医疗险")
    after = await say("便宜点的")

    prices = [card["price"] for card in after.cards]
    assert prices == sorted(prices)
    assert sum(prices) < sum(card["price"] for card in before.cards)
    assert all(admits(card, 60) and card["productType"] == "医疗险" for card in after.cards)


async def test_answering_a_question_takes_it_off_the_list(say):
    assert "被保人年龄" in (await say("给我妈买医疗险")).last["confirmNeeded"]
    turn = await say("她今年72了")

    assert "被保人年龄" not in turn.last["confirmNeeded"]
    assert turn.cards and all(admits(card, 72) for card in turn.cards)


async def test_ordinals_keep_pointing_at_the_shelf(say):
    shelf = await say(FAMILY)

    price = await say("第一款多少钱")
    assert price.prod_nos == shelf.prod_nos[:1]
    assert shelf.cards[0]["priceRangeText"] in price.last["message"]
    table = (await say("前两个比一下")).last["comparison"]
    assert table["columns"] == [card["productName"] for card in shelf.cards[:2]]
    assert {"label": "保费", "values": [card["priceRangeText"] for card in shelf.cards[:2]]} in table["rows"]
    assert (await say("第二个和第五个有什么区别")).prod_nos == [shelf.prod_nos[1], shelf.prod_nos[4]]
    assert (await say("第九款呢")).cards == []


async def test_off_topic_message_leaves_the_conversation_as_it_was(say):
    shelf = await say("定期寿险")
    assert (await say("明天天气怎么样")).cards == []
    assert (await say("最后一款怎么样")).prod_nos == shelf.prod_nos[-1:]


async def test_named_product_that_fails_a_condition_is_shown_with_the_failure(say):
    turn = await say("我妈70岁能买好医保长期医疗吗")

    assert turn.prod_nos == ["D001"]
    assert "不符合" in turn.cards[0]["riskNote"]
    assert "0–60岁" in turn.last["message"]


async def test_silent_dossier_is_said_to_be_silent(say):
    assert "档案没有写明是否保障潜水" in (await say("好医保长期医疗保潜水吗")).last["message"]


@pytest.mark.parametrize(
    ("text", "said"),
    [("99岁买重疾险", "没有在售产品符合“99岁”"), ("给车子买个交强险", "没有车险"), ("这款怎么样", "哪一款")],
)
async def test_reply_without_cards_says_why(say, text, said):
    turn = await say(text)
    assert turn.cards == []
    assert said in turn.last["message"]


async def test_budget_is_reported_as_unapplied_when_no_product_has_a_price(start_suite):
    suite = await start_suite([{"prodNo": "N1", "productName": "松风住院保障", "productType": "医疗险"}])
    turn = await suite.turn("500元以内的医疗险")

    assert turn.prod_nos == ["N1"]
    assert turn.last["unappliedConditions"] == ["保费不超过500元"]


async def test_excluded_activity_is_not_taken_for_a_covered_one(start_suite):
    texts = {"COVERS": "承保潜水", "EXCLUDES": "不承保潜水", "SILENT": "保意外身故"}
    suite = await start_suite(
        [
            {"prodNo": key, "productName": key, "productType": "意外险", "coverageSummary": text}
            for key, text in texts.items()
        ]
    )
    turn = await suite.turn("潜水买什么意外险")

    assert [(card["prodNo"], card["confirmNeeded"]) for card in turn.cards] == [
        ("COVERS", []),
        ("SILENT", ["是否保障潜水"]),
    ]
