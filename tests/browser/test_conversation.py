import re

from playwright.async_api import expect

from tests.browser.shopper import FAMILY


async def test_welcome_marks_the_demo_and_an_example_is_one_tap(shopper):
    await expect(shopper.page.get_by_text("产品均为虚构")).to_be_visible()
    example = shopper.page.get_by_role("list", name="试着这样问").get_by_role("button").first
    text = await example.inner_text()

    await example.click()

    await shopper.sees("done")
    assert (await shopper.last_run())["userMessage"] == text
    await expect(example).to_be_hidden()


async def test_lookup_shows_the_card_and_folds_the_progress_away(shopper):
    await shopper.ask("好医保长期医疗")

    card = (await shopper.last_run())["cards"][0]
    await expect(shopper.names.first).to_have_text("好医保长期医疗")
    for text in (card["priceRangeText"], card["candidateReason"], card["riskNote"], *card["tags"]):
        await expect(shopper.cards.first).to_contain_text(text)
    await expect(shopper.page.get_by_role("status")).to_contain_text("好医保长期医疗")
    await expect(shopper.steps.first).to_be_hidden()
    await shopper.turn.get_by_text("查看过程").click()
    await expect(shopper.steps.first).to_be_visible()


async def test_broad_need_gets_a_shelf_for_each_person_numbered_in_array_order(shopper):
    await shopper.ask(FAMILY)

    run = await shopper.last_run()
    await expect(shopper.turn.get_by_role("heading", level=3)).to_have_text([re.compile("68岁"), re.compile("5岁")])
    await expect(shopper.cards).to_have_count(len(run["cards"]))
    for number, card in enumerate(run["cards"], start=1):
        shelf = shopper.turn.locator(".shelf", has=shopper.page.get_by_role("heading", name=card["want"]))
        numbered = shelf.locator(".card", has=shopper.page.locator(f".number:text-is('{number}')"))
        await expect(numbered.get_by_role("heading")).to_have_text(card["productName"])
    await expect(shopper.turn.locator(".applied dd")).to_have_text(run["appliedConditions"])
    await expect(shopper.turn.locator(".summary")).to_have_text(run["message"].rpartition("\n\n")[0])


async def test_another_batch_is_one_tap_and_repeats_nothing(shopper):
    await shopper.ask("医疗险")
    first = await shopper.names.all_inner_texts()

    await shopper.button("换一批").click()

    await expect(shopper.turns).to_have_count(2)
    await shopper.sees("done")
    second = await shopper.names.all_inner_texts()
    assert first and second and not set(first) & set(second)


async def test_follow_up_compares_the_numbered_cards_in_a_table(shopper):
    await shopper.ask("医疗险")
    names = await shopper.names.all_inner_texts()

    await shopper.ask("对比第一个和第二个")

    await expect(shopper.turn.locator("th[scope=col]")).to_have_text(names[:2])
    await expect(shopper.turn.get_by_role("rowheader").first).to_be_visible()
    await expect(shopper.names).to_have_text(names[:2])
    await expect(shopper.turn.locator(".number")).to_have_count(0)


async def test_definitions_in_a_table_are_not_repeated_in_prose(shopper):
    await shopper.ask("医疗险和重疾险有什么区别")

    definition = (await shopper.last_run())["comparison"]["rows"][0]["values"][0]
    await expect(shopper.turn.get_by_role("table")).to_contain_text(definition)
    await expect(shopper.turn.get_by_text(definition)).to_have_count(1)


async def test_thing_to_confirm_starts_an_answer_after_what_is_typed(shopper, demo):
    await shopper.ask("给爸妈买医疗险")
    label = (await shopper.last_run())["confirmNeeded"][0]
    profile = await (await shopper.page.request.get(f"{demo.url}/agent/profile?language=zh")).json()
    await shopper.box.fill("预算2000")

    await shopper.button(label).click()

    await expect(shopper.box).to_have_value(f"预算2000，{profile['answerStarters'][label]}")
    await expect(shopper.box).to_be_focused()


async def test_empty_shelf_offers_the_message_for_editing(shopper):
    await shopper.ask("1元以内的重疾险")

    await expect(shopper.turn.get_by_text("货架是空的")).to_be_visible()
    await shopper.button("修改问题").click()
    await expect(shopper.box).to_have_value("1元以内的重疾险")


async def test_clearing_forgets_the_conversation_on_the_server(shopper, demo):
    await shopper.ask("医疗险")
    run = await shopper.last_run()

    await shopper.button("清空对话").click()

    await expect(shopper.page.get_by_text("试着这样问")).to_be_visible()
    assert (await shopper.page.request.get(f"{demo.url}/agent/runs/{run['agentRunId']}")).status == 404


async def test_enter_during_composition_does_not_send(shopper):
    await expect(shopper.button("发送")).to_be_visible()
    await shopper.box.focus()
    keyboard = await shopper.page.context.new_cdp_session(shopper.page)
    await keyboard.send("Input.imeSetComposition", {"text": "yiliao", "selectionStart": 6, "selectionEnd": 6})

    await shopper.page.keyboard.press("Enter")

    await expect(shopper.box).to_have_value(re.compile("yiliao"))
    await expect(shopper.turns).to_have_count(0)


async def test_message_over_the_limit_is_kept_and_not_sent(shopper):
    await shopper.send("险" * 2001)

    assert "2000" in await shopper.box.evaluate("(box) => box.validationMessage")
    await expect(shopper.box).to_have_value("险" * 2001)
    await expect(shopper.turns).to_have_count(0)


async def test_english_browser_gets_english_and_switching_keeps_the_conversation(visit, demo):
    shopper = await visit(demo.url, locale="en-GB")
    await expect(shopper.page.get_by_text("Try asking")).to_be_visible()
    await shopper.ask("medical insurance for my father")
    await expect(shopper.cards.first).to_be_visible()
    names = await shopper.names.all_inner_texts()

    await shopper.page.get_by_role("link", name="中文").click()

    await expect(shopper.page.locator("html")).to_have_attribute("lang", "zh")
    await expect(shopper.names).to_have_text(names)


async def test_small_phone_never_scrolls_the_page_sideways_and_keeps_the_badge_in_the_masthead(visit, demo):
    shopper = await visit(demo.url, viewport={"width": 320, "height": 640}, has_touch=True)

    await shopper.ask(FAMILY)
    await shopper.ask("对比第一个和第二个")

    await expect(shopper.turn.get_by_role("table")).to_be_visible()
    assert await shopper.page.evaluate("document.documentElement.scrollWidth") == 320
    badge, masthead, clear = [
        await shopper.page.locator(each).bounding_box() for each in ("#demo", ".masthead", "#clear")
    ]
    assert badge["y"] + badge["height"] < masthead["y"] + masthead["height"]
    assert badge["x"] + badge["width"] < clear["x"]
