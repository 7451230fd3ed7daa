import os
import shutil
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.shopper import Shopper
from tests.support.processes import huojia_up

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
async def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("the browser tests need chromium on PATH")
    async with async_playwright() as playwright, await playwright.chromium.launch(executable_path=chromium) as browser:
        yield browser


@pytest.fixture(scope="package")
def demo(browser, tmp_path_factory):
    """The insurance demo. It asks for the browser so that it is not started for tests that will be skipped."""
    with huojia_up(tmp_path_factory.mktemp("demo")) as up:
        yield up


@pytest.fixture
async def visit(browser):
    """Opens a URL in a new profile. A script error or a breach of the Content-Security-Policy fails the test."""
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async with AsyncExitStack() as stack:

        async def open_page(url, **options):
            context = await stack.enter_async_context(await browser.new_context(**{"locale": "zh-CN"} | options))
            page = await context.new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", note_breach)
            await page.goto(url)
            return Shopper(page)

        yield open_page
    assert not faults


@pytest.fixture
async def shopper(visit, demo):
    return await visit(demo.url)
