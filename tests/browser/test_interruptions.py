import os
import signal
from contextlib import contextmanager

from playwright.async_api import expect

from tests.browser.shopper import FAMILY


@contextmanager
def paused(up, service):
    """Holds runs open, which otherwise end within milliseconds."""
    pid = up.note["pids"][service]
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


async def test_reload_in_the_middle_of_a_run_carries_on(shopper, demo):
    await shopper.ask("好医保长期医疗")
    with paused(demo, "product_search"):
        await shopper.send(FAMILY)
        await expect(shopper.steps).to_have_text(["已收到问题"])

        await shopper.page.reload()

        await expect(shopper.steps).to_have_text(["已收到问题"])
        await expect(shopper.button("停止")).to_be_visible()
    await shopper.sees("done")
    await expect(shopper.cards).to_have_count(6)
    await expect(shopper.turns.get_by_role("heading", level=2)).to_have_text(["好医保长期医疗", FAMILY])
    await expect(shopper.turns.first.locator(".card").first).to_be_visible()


async def test_dropped_connection_resumes_without_repeating_a_step(shopper, demo):
    with paused(demo, "product_search"):
        await shopper.send(FAMILY)
        await expect(shopper.steps).to_have_count(1)

        async with shopper.page.expect_response("**/events?after=1-0"):
            await shopper.page.evaluate("window.stop()")
            await expect(shopper.turn.get_by_text("正在重连")).to_be_visible()
    await shopper.sees("done")
    await expect(shopper.steps.filter(has_text="已收到问题")).to_have_count(1)
    await expect(shopper.cards).to_have_count(6)


async def test_stop_cancels_the_run_and_it_can_be_tried_again(shopper, demo):
    with paused(demo, "product_search"):
        await shopper.send(FAMILY)

        await shopper.button("停止").click()

        await shopper.sees("error")
        await expect(shopper.turn.get_by_text("已停止")).to_be_visible()
        assert (await shopper.last_run())["code"] == "cancelled"
    await shopper.button("再试一次").click()
    await expect(shopper.cards).to_have_count(6)


async def test_retry_after_a_lost_answer_does_not_start_a_second_run(shopper):
    started = []

    async def lose_the_answer(route):
        started.append((await (await route.fetch()).json())["agentRunId"])
        await route.abort()

    await shopper.page.route("**/messages", lose_the_answer, times=1)
    await shopper.send("医疗险")
    await expect(shopper.turn.get_by_text("连不上服务")).to_be_visible()

    await shopper.button("再试一次").click()

    await shopper.sees("done")
    await expect(shopper.turns).to_have_count(1)
    assert started == [(await shopper.last_run())["agentRunId"]]


async def test_outage_offers_a_retry_and_is_not_shown_as_an_empty_shelf(shopper, demo):
    with paused(demo, "product_search"):
        await shopper.send("医疗险")

        await expect(shopper.turn.get_by_text("暂时无法确认货架状态")).to_be_visible(timeout=40_000)
        await expect(shopper.turn.get_by_text("货架是空的")).to_have_count(0)
    await shopper.button("再试一次").click()
    await expect(shopper.cards).to_have_count(6)


async def test_page_opened_during_an_outage_says_so_and_recovers(visit, demo):
    with paused(demo, "product_search"):
        shopper = await visit(demo.url)
        await expect(shopper.page.get_by_role("alert")).to_contain_text("连不上服务")
    await expect(shopper.page.get_by_text("试着这样问")).to_be_visible()
    await expect(shopper.page.get_by_role("alert")).to_be_empty()
