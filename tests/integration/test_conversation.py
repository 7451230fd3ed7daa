import json
from functools import partial

import pytest

from huojia.domain.loading import load_pack
from product_search.shelf import stock
from tests.support.client import fresh_id
from tests.support.shop import product

DEMO = {each["prodNo"]: each for each in map(json.loads, load_pack("insurance").demo.read_bytes().splitlines())}
FAMILY = "我爸68岁有高血压，想给他和5岁的女儿都配点保险，预算3000"
KINDS = ("医疗险", "重疾险", "意外险")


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


async def test_going_back_retraces_the_batches_and_then_says_that_there_are_none(say):
    batches = [(await say(text, maxCards=2)).prod_nos for text in ("医疗险", "换一批", "换一批")]

    assert (await say("上一批", maxCards=2)).prod_nos == batches[1]
    assert (await say("go back", maxCards=2)).prod_nos == batches[0]
    assert "前面没有" in (await say("上一批")).last["message"]
    assert (await say("换一批", maxCards=2)).prod_nos == batches[1]


async def test_starting_again_forgets_the_people_and_the_cards(say):
    await say(FAMILY)

    assert "已经清空" in (await say("重新开始吧")).last["message"]
    assert (await say("第一款多少钱")).cards == []
    assert (await say("给我爸买意外险")).last["appliedConditions"] == ["意外险", "爸爸"]


async def test_these_two_are_the_two_last_asked_about(say):
    shelf = await say("医疗险")
    assert "哪一款" in (await say("这两个比一下")).last["message"]
    for text in ("第一款多少钱", "第二款多少钱", "第五款呢"):
        await say(text)

    assert (await say("这两个比一下")).prod_nos == [shelf.prod_nos[1], shelf.prod_nos[4]]


async def test_people_named_in_another_order_share_a_pool_and_keep_their_own_cards(suite):
    channel = fresh_id()
    await suite.turn("给72岁的爸爸和3岁的女儿买医疗险", channel=channel)
    turn = await suite.turn("给3岁的女儿和72岁的爸爸买医疗险", channel=channel)
    cold = await suite.turn("给3岁的女儿和72岁的爸爸买医疗险", channel=fresh_id())

    assert turn.cache == "semantic"
    assert turn.cards == cold.cards
    assert turn.cards[0]["want"] == "女儿（3岁）"


async def test_type_that_is_not_carried_is_reported_as_unapplied(say):
    reply = (await say("想买车险和意外险")).last
    assert (reply["appliedConditions"], reply["unappliedConditions"]) == (["意外险"], ["车险"])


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


async def test_people_who_suit_the_same_products_each_get_a_place(start_suite):
    elders = [product(f"old{n}", f"松鹤{n}号", minAge=50, maxAge=80) for n in range(3)]
    children = [product(f"young{n}", f"豆芽{n}号", kind, minAge=0, maxAge=17) for n, kind in enumerate(KINDS)]
    suite = await start_suite(elders + children)
    turn = await suite.turn("给68岁的爸爸、65岁的妈妈和5岁的女儿买保险", maxCards=3)

    assert {card["want"] for card in turn.cards} == {"爸爸（68岁）", "妈妈（65岁）", "女儿（5岁）"}


async def test_person_left_out_for_lack_of_room_is_mentioned(say):
    assert "女儿（5岁）也有在售的候选" in (await say(FAMILY, maxCards=1)).last["message"]


async def test_reply_says_whose_details_are_open(say):
    turn = await say("我爸68岁有高血压，想给他和女儿都买医疗险")

    assert "女儿待确认：被保人年龄、健康情况。" in turn.last["message"]
    assert "爸爸（68岁）待确认" not in turn.last["message"]
    assert turn.last["confirmNeeded"] == ["被保人年龄", "健康情况", "预算"]


async def test_one_card_does_not_hide_the_second_name(shop):
    compared = await shop.turn("松鹤老年医疗险和晚晴医疗险有什么区别", maxCards=1)
    looked_up = await shop.turn("松鹤老年医疗险 晚晴医疗险", maxCards=1)

    assert compared.prod_nos == looked_up.prod_nos == ["songhe"]
    assert compared.last["comparison"]["columns"] == ["松鹤老年医疗险", "晚晴医疗险"]
    assert "“晚晴医疗险”也在售" in looked_up.last["message"]


async def test_type_whose_dossiers_failed_is_not_called_off_sale(ask, faults):
    faults.lose_dossiers("panshi")
    message = (await ask("医疗险和重疾险都想买")).last["message"]

    assert "重疾险的产品档案暂时无法读取" in message
    assert "不在售" not in message


async def test_type_that_was_all_shown_is_not_said_to_have_nothing(shop):
    session = fresh_id()
    assert "panshi" in (await shop.turn("医疗险和重疾险都想买", session, maxCards=2)).prod_nos
    message = (await shop.turn("换一批", session, maxCards=2)).last["message"]

    assert "重疾险的在售产品都已经展示过了" in message
    assert "没有找到" not in message


async def test_search_that_stops_short_does_not_claim_that_nothing_is_on_sale(start_suite, monkeypatch):
    monkeypatch.setattr(stock, "MAX_SHELF_READ", 2)
    sold_elsewhere = [product(f"n{n}", f"长青{n}号", priority=9, channels=["bank"]) for n in range(60)]
    suite = await start_suite([*sold_elsewhere, product("last", "压轴")])
    turn = await suite.turn("医疗险")

    assert turn.cards == []
    assert "没能全部核对" in turn.last["message"]


@pytest.mark.parametrize(
    ("text", "unapplied"),
    [("我爸55岁，我妈52岁有糖尿病，能买好医保长期医疗吗", "妈妈：糖尿病"), ("好医保长期医疗 最便宜", "保费从低到高")],
)
async def test_condition_that_a_named_product_was_not_checked_for_is_reported(say, text, unapplied):
    assert unapplied in (await say(text)).last["unappliedConditions"]


async def test_banned_phrase_in_a_name_company_or_type_reaches_no_event(start_suite):
    suite = await start_suite(
        [product("a", "松风闭眼入医疗险", companyName="稳赚人寿"), product("b", "晚晴守护", "必买医疗险")]
    )
    for text in ("医疗险", "松风闭眼入医疗险", "松风闭眼入医疗险怎么样", "松风闭眼入医疗险和晚晴守护有什么区别"):
        turn = await suite.turn(text)
        assert "松风…医疗险" in [card["productName"] for card in turn.cards]
        assert not any(phrase in str(turn.events) for phrase in ("闭眼入", "稳赚", "必买"))


@pytest.mark.parametrize(
    ("question", "subject"), [("是平安的吗", "是否来自平安"), ("多少钱，等待期多久", "等待期"), ("保癌症吗", "癌症")]
)
async def test_every_part_of_a_question_is_answered_or_said_to_be_unstated(start_suite, question, subject):
    suite = await start_suite([{"prodNo": "N1", "productName": "松风住院保障", "productType": "医疗险", "price": 90}])
    assert f"档案没有写明{subject}" in (await suite.turn(f"松风住院保障{question}")).last["message"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("你好呀", "你好！"),
        ("hi", "Hello!"),
        ("好的，谢谢", "不客气"),
        ("No, thanks a lot!", "welcome"),
        ("没有", "好的。"),
    ],
)
async def test_courtesy_is_returned(say, text, said):
    turn = await say(text)
    assert turn.cards == []
    assert said in turn.last["message"]


async def test_courtesy_before_a_request_does_not_hide_it(say):
    assert (await say("你好，医疗险，谢谢")).cards


async def test_how_to_buy_is_answered_and_keeps_the_shelf(say):
    shelf = await say("定期寿险")
    assert "不能下单" in (await say("怎么买")).last["message"]
    assert (await say("第二款怎么样")).prod_nos == shelf.prod_nos[1:2]


@pytest.mark.parametrize(
    ("opening", "answer", "closed"),
    [
        ("给我妈买医疗险", "没有", "健康情况"),
        ("给我妈买医疗险", "健康情况：良好", "健康情况"),
        ("给我妈买医疗险", "预算不限", "预算"),
        ("给爸爸和女儿买医疗险", "都很健康", "健康情况"),
        ("给爸爸和女儿买保险", "已经有社保", "已有保障"),
        ("旅游险", "目的地是泰国", "目的地"),
        ("I need travel insurance", "Japan", "the destination"),
        ("medical insurance for my wife", "she has no medical conditions", "any health conditions"),
        ("I need medical insurance", "Health: none", "any health conditions"),
    ],
)
async def test_short_answer_closes_its_question_and_no_other(say, opening, answer, closed):
    asked = (await say(opening)).last["confirmNeeded"]
    turn = await say(answer)

    assert closed in asked
    assert turn.cards
    assert turn.last["confirmNeeded"] == [label for label in asked if label != closed]


async def test_no_budget_takes_the_budget_off(say):
    await say("medical insurance under 300")
    reply = (await say("no budget limit")).last

    assert reply["appliedConditions"] == ["medical insurance"]
    assert "your budget" not in reply["confirmNeeded"]


async def test_question_waived_for_one_person_is_asked_for_the_next(say):
    await say("给我妈买医疗险")
    await say("没有")
    assert "健康情况" in (await say("那我儿子呢")).last["confirmNeeded"]


@pytest.mark.parametrize(
    ("messages", "people"),
    [
        (["给我爸和我妈还有女儿买保险"], {"爸爸", "妈妈", "女儿"}),
        (["给爸爸、妈妈，还有女儿买保险"], {"爸爸", "妈妈", "女儿"}),
        (["family insurance for my father and my 5 year old daughter"], {"father", "daughter (age 5)"}),
        (["我们一家三口，我35，老婆32，孩子3岁，买保险"], {"本人（35岁）", "妻子（32岁）", "孩子（3岁）"}),
        (["给全家买保险，我爸68岁"], {"成人", "孩子", "爸爸（68岁）"}),
        (["我35，老婆32，买保险", "老婆有甲状腺结节"], {"本人（35岁）", "妻子（32岁）"}),
        ([FAMILY, "算了，只给女儿买"], {"女儿（5岁）"}),
        ([FAMILY, "爸爸就不用了"], {"女儿（5岁）"}),
        (["life insurance for my wife", "and for me?"], {""}),
    ],
)
async def test_cards_are_for_the_people_meant(say, messages, people):
    turns = [await say(message) for message in messages]
    assert {card["want"] for card in turns[-1].cards} == people


@pytest.mark.parametrize(
    ("text", "applied"),
    [
        ("同事28岁得了癌症，我也想买个重疾险", ["重疾险"]),
        ("邻居60岁中风了，我35岁，想买重疾险", ["重疾险", "35岁"]),
        ("my friend is 28 and got cancer, I want life insurance", ["life insurance"]),
        ("给我朋友买重疾险，他45岁", ["重疾险", "45岁"]),
        ("我朋友28岁，想买重疾险", ["重疾险", "28岁"]),
        ("同事28岁，我想给他买重疾险", ["重疾险", "28岁"]),
    ],
)
async def test_bystanders_age_and_illness_count_only_if_the_cover_is_for_them(say, text, applied):
    assert (await say(text)).last["appliedConditions"] == applied


@pytest.mark.parametrize(
    ("question", "extreme"),
    [("这几个里哪个最便宜", min), ("哪个最便宜", min), ("最便宜的多少钱", min), ("哪个贵", max)],
)
async def test_question_about_price_is_answered_from_all_the_cards_shown(say, question, extreme):
    card = extreme((await say("62岁买医疗险")).cards, key=lambda each: each["price"])
    answer = (await say(question)).last["message"].split("。")[0]

    assert card["productName"] in answer
    assert card["priceRangeText"] in answer


@pytest.mark.parametrize("text", ["不要第一个", "not the first one"])
async def test_card_that_is_turned_down_goes_and_the_conditions_stay(say, text):
    before = await say("62岁买医疗险")
    after = await say(text)

    assert after.cards and before.prod_nos[0] not in after.prod_nos
    assert all(admits(card, 62) and card["productType"] == "医疗险" for card in after.cards)


@pytest.mark.parametrize("miss", ["有没有平安福", "99岁买重疾险"])
async def test_cards_can_still_be_pointed_at_after_a_search_finds_nothing(say, miss):
    shelf = await say("定期寿险")
    assert (await say(miss)).cards == []
    assert (await say("前两个比一下")).prod_nos == shelf.prod_nos[:2]


async def test_word_is_found_in_a_listing_that_uses_its_synonym(start_suite):
    suite = await start_suite([{"prodNo": "B1", "productName": "Fernway Laptop Bag"}], domain="retail")
    turn = await suite.turn("notebook bag")

    assert turn.prod_nos == ["B1"]
    assert turn.last["unappliedConditions"] == []


@pytest.mark.parametrize(
    ("text", "field", "budgets"),
    [
        ("医疗险300元以内，重疾险3000元以内", "productType", {"医疗险": 300, "重疾险": 3000}),
        ("买医疗险，爸爸预算3000，孩子预算300", "want", {"孩子": 300, "爸爸": 3000}),
    ],
)
async def test_each_budget_holds_for_what_it_was_said_of(say, text, field, budgets):
    cards = (await say(text)).cards

    assert all(card["price"] <= budgets[card[field]] for card in cards)
    assert any(card["price"] > 300 for card in cards)


async def test_cards_that_pass_come_grouped_by_person(say):
    assert [card["want"] for card in (await say("给爸爸和女儿买医疗险")).cards] == ["爸爸"] * 3 + ["女儿"] * 3


@pytest.mark.parametrize("quality", ["没有等待期", "等待期短", "理赔快"])
async def test_quality_that_no_dossier_settles_is_reported(say, quality):
    assert (await say(f"{quality}的医疗险")).last["unappliedConditions"] == [quality]


async def test_known_deductible_or_rival_type_is_a_failure_and_not_an_unknown(say):
    no_deductible = (await say("0免赔的医疗险", maxCards=20)).prod_nos
    assert no_deductible and not any(DEMO[each].get("deductible") for each in no_deductible)
    term_life = (await say("定期寿险", maxCards=20)).cards
    assert term_life and not any("终身" in card["productName"] for card in term_life)


async def test_card_says_so_if_only_others_mention_what_was_asked(say):
    turn = await say("保证续保20年的医疗险", maxCards=10)

    assert "20年" in turn.last["appliedConditions"]
    labelled = {card["prodNo"]: "是否符合“20年”" in card["confirmNeeded"] for card in turn.cards}
    assert labelled == {each: "20年" not in str(DEMO[each]) for each in labelled}
    assert any(labelled.values())


@pytest.mark.parametrize("text", ["哪个好", "你推荐哪个", "which one is best?"])
async def test_which_is_best_gets_a_table_of_the_cards_shown(say, text):
    shelf = await say("我妈72岁有糖尿病，买医疗险")
    turn = await say(text)

    assert turn.prod_nos == shelf.prod_nos
    assert len(turn.last["comparison"]["columns"]) == len(shelf.cards)


@pytest.mark.parametrize("text", ["有类似的吗", "有没有别的"])
async def test_others_after_a_named_product_are_of_its_type(say, text):
    named = await say("晚晴渡老年医疗")
    turn = await say(text)

    assert {card["productType"] for card in turn.cards} == {"医疗险"}
    assert named.prod_nos[0] not in turn.prod_nos


async def test_question_about_several_products_says_which_fails_the_person(say):
    compared = await say("好医保长期医疗和晚晴渡哪个更适合我66岁的爸爸")

    assert "“好医保长期医疗”不符合你的条件" in compared.last["message"]
    assert "好医保长期医疗：不符合你的条件" in (await say("我妈70岁能买吗")).last["message"]
    assert "妈妈（70岁）" in (await say("有没有别的")).last["appliedConditions"]


async def test_question_about_cover_is_answered_for_the_cards_shown(say):
    shelf = await say("爷爷75岁，买意外险", maxCards=2)
    turn = await say("住院能报销吗", maxCards=2)

    assert turn.prod_nos == shelf.prod_nos
    assert turn.last["message"].count("住院") >= 2


async def test_trip_that_changes_still_gets_travel_cover(say):
    await say("去日本滑雪买什么保险")
    assert {card["productType"] for card in (await say("改去韩国了，不滑雪了")).cards} == {"旅游险"}


async def test_narrow_type_that_no_card_is_known_to_be_is_not_called_applied(say):
    done = (await say("手机碎屏险有吗")).last

    assert (done["appliedConditions"], done["unappliedConditions"]) == ([], ["碎屏险"])
    assert "没有哪一款写明是碎屏险" in done["message"]


@pytest.mark.parametrize(
    ("question", "said"), [("能保糖尿病吗", "只写明接受已有糖尿病"), ("does it cover a stroke?", "declines those")]
)
async def test_covering_an_illness_is_not_taken_for_admitting_it(say, question, said):
    await say("晚晴渡老年医疗")
    assert said in (await say(question)).last["message"]


async def test_going_back_passes_over_empty_shelves_and_repeats_no_search(say):
    shelves = [(await say(text)).prod_nos for text in ("医疗险", "重疾险", "医疗险", "预算1块", "预算2块")]

    assert [(await say("返回")).prod_nos for _ in range(3)] == shelves[2::-1]


@pytest.mark.parametrize(
    ("messages", "applied"),
    [
        (
            ["我33岁有乳腺结节，老公36，女儿2岁，买保险", "老公的寿险多看几款", "女儿的呢", "我的重疾险呢"],
            {"重疾险", "33岁", "乳腺结节"},
        ),
        (["给58岁的妈妈买医疗险", "31岁买寿险", "我妈那个医疗险再看看"], {"医疗险", "妈妈（58岁）"}),
        (["去日本滑雪买什么保险", "那重疾险呢", "回到旅游险"], {"旅游险", "日本", "滑雪"}),
        (["青禾的医疗险", "棠川的呢", "除了这两家还有别的吗"], {"医疗险", "不要青禾", "不要棠川"}),
        (["医疗险", "青禾的不要，之前理赔不太好"], {"医疗险", "不要青禾"}),
        (["医疗险，不要青禾", "算了，公司无所谓"], {"医疗险"}),
        (["医疗险预算100，重疾险预算5000", "那意外险呢"], {"意外险"}),
        (
            ["给爸爸和孩子买医疗险，预算3000", "孩子的预算300", "是女儿"],
            {"医疗险", "爸爸", "女儿", "爸爸：保费不超过3000元", "女儿：保费不超过300元"},
        ),
    ],
)
async def test_a_long_conversation_ends_with_the_conditions_that_still_hold(say, messages, applied):
    turns = [await say(message) for message in messages]
    assert set(turns[-1].last["appliedConditions"]) == applied


async def test_bare_numbers_pick_the_cards_to_compare(say):
    shelf = (await say("医疗险")).prod_nos
    assert (await say("1和3比较一下")).prod_nos == [shelf[0], shelf[2]]
