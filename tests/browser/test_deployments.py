"""The page on an operator's own catalogue behind sign-in, and the documented example on another origin."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import jwt
import pytest
from playwright.async_api import expect

from tests.support.processes import huojia_up
from tests.support.suite import write_catalog

MARKUP = '<img src=x onerror="alert(1)"><b>青松</b>医疗险'
SECRET = "a secret that only these tests use"
PRODUCTS = [
    {"prodNo": "A", "productName": MARKUP, "productType": "医疗险", "coreBenefits": ["<i>住院</i>"]},
    {"prodNo": "B", "productName": "白桦意外险", "productType": "意外险", "url": "https://example.com/b"},
]


@pytest.fixture(scope="module")
def own(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    catalog = write_catalog(folder / "catalog.jsonl", PRODUCTS)
    with huojia_up(folder / "data", "--catalog", catalog, HUOJIA_JWT_SECRET=SECRET) as up:
        yield up


@pytest.fixture
async def signed_in(visit, own):
    token = jwt.encode({"sub": "shopper", "exp": time.time() + 600}, SECRET)
    return await visit(f"{own.url}/#token={token}")


@pytest.fixture
def examples_url():
    handler = partial(SimpleHTTPRequestHandler, directory=Path(__file__).parents[2] / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


async def test_markup_in_a_product_name_and_in_a_message_stays_text(signed_in):
    await signed_in.ask(MARKUP)

    await expect(signed_in.turn.get_by_role("heading", level=2)).to_have_text(MARKUP)
    await expect(signed_in.names).to_have_text([MARKUP])
    await expect(signed_in.cards.locator(".tags")).to_have_text("<i>住院</i>")
    await expect(signed_in.turn.locator("img, b, i")).to_have_count(0)


async def test_card_links_to_the_product_and_counts_the_click(signed_in):
    await signed_in.page.context.route("https://example.com/*", lambda route: route.fulfill(body="A product"))
    await signed_in.ask("白桦意外险")

    async with signed_in.page.expect_popup() as popup, signed_in.page.expect_response("**/clicks") as counted:
        await signed_in.cards.get_by_role("link").click()

    await expect(await popup.value).to_have_url("https://example.com/b")
    response = await counted.value
    assert (response.status, response.request.post_data_json) == (204, {"prodNo": "B"})


async def test_card_without_a_link_starts_a_question(signed_in):
    await signed_in.ask("医疗险")

    await signed_in.cards.get_by_role("button", name="问问这款").click()

    await expect(signed_in.box).to_have_value(f"{MARKUP} ")


async def test_token_leaves_the_address_and_survives_a_reload(signed_in, own):
    await signed_in.ask("白桦意外险")
    await expect(signed_in.page).to_have_url(f"{own.url}/")

    await signed_in.page.reload()

    await expect(signed_in.names).to_have_text(["白桦意外险"])
    await expect(signed_in.page.get_by_text("产品均为虚构")).to_be_hidden()


async def test_visitor_without_a_token_is_told_to_sign_in(visit, own):
    shopper = await visit(own.url)

    await shopper.send("白桦意外险")

    await expect(shopper.turn.get_by_text("登录已失效")).to_be_visible()


async def test_documented_example_lists_cards_from_another_origin(visit, examples_url, tmp_path):
    with huojia_up(tmp_path, HUOJIA_CORS_ORIGINS=examples_url) as up:
        example = (await visit(f"{examples_url}/frontend.html?api={up.url}")).page

        await expect(example.get_by_role("listitem")).to_contain_text(["元"] * 3)
        await expect(example.locator("#status")).to_contain_text("500元")
