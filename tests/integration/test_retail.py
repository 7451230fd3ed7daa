from pathlib import Path

import pytest

from huojia.domain.loading import load_pack
from tests.support.client import fresh_id
from tests.support.suite import running_suite

A7III_CAGES = {"C001", "C002", "C003", "C004", "C005", "C018"}
EXAMPLE_PACK = Path(__file__).parents[2] / "examples/tea"


@pytest.fixture(scope="module")
async def shop(redis_url, cache_dir):
    async with running_suite(domain="retail", redis_url=redis_url, cache_dir=cache_dir) as suite:
        yield suite


def listed(*names):
    return [{"prodNo": name, "productName": name} for name in names]


def prices(turn):
    return [card["price"] for card in turn.cards]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("A7III 兔笼", A7III_CAGES),
        ("索尼Ａ７Ⅲ兔笼", A7III_CAGES),
        ("A7M3能用的兔笼有哪些", A7III_CAGES),
        ("cages for my Sony A7 III camera", A7III_CAGES),
        ("I have an A7III camera and need a cage", A7III_CAGES),
        ("Käfig für A7III", A7III_CAGES),
        ("A7II cage", {"C007", "C008"}),
        ("富士 XT3 兔笼", {"C012"}),
        ("A7III cable clamp", {"C027"}),
        ("A7III cage under 40", {"C002", "C018"}),
        ("A7III 兔笼 50到100元", {"C001", "C004"}),
        ("A7III 兔笼 不要半笼", A7III_CAGES - {"C018"}),
        ("A7III 兔笼 不要套装", A7III_CAGES - {"C004"}),
        ("A7III cage, not Kestrig", {"C002", "C003", "C005"}),
        ("A6400 battery charger", set()),
        ("A7III battery charger", {"C051"}),
    ],
)
async def test_the_shelf_holds_what_fits_and_nothing_else(shop, message, expected):
    turn = await shop.turn(message, maxCards=20)

    assert set(turn.prod_nos) == expected


@pytest.mark.parametrize("message", ["A7IV 兔笼", "cage for a Sony A7 IV", "A7M4兔笼"])
async def test_a_body_that_nothing_fits_gets_no_cage_and_is_told_why(shop, message):
    turn = await shop.turn(message)

    assert turn.cards == []
    assert "A7IV" in turn.last["message"]


@pytest.mark.parametrize(
    "message",
    ["toaster", "A7III underwater housing", "camera humidity cabinet", "相机防潮箱", "Nikon Df cage", "bluetooth"],
)
async def test_what_the_shop_lacks_gets_no_lookalike(shop, message):
    assert (await shop.turn(message)).cards == []


@pytest.mark.parametrize(
    "message", ["what's the weather today", "帮我写一首诗", "15乘以3", "tell me a joke about tripods"]
)
async def test_an_off_topic_message_gets_no_cards(shop, message):
    assert (await shop.turn(message)).cards == []


@pytest.mark.parametrize("message", [each for examples in load_pack("retail").examples.values() for each in examples])
async def test_every_suggested_message_finds_something(shop, message):
    assert (await shop.turn(message)).cards


@pytest.mark.parametrize(
    ("message", "first"), [("无线麦克风", "C043"), ("carbon fibre tripod", "C036"), ("A7III 木质兔笼", "C003")]
)
async def test_a_stated_quality_comes_first_in_either_language(shop, message, first):
    assert (await shop.turn(message)).prod_nos[0] == first


async def test_follow_ups_keep_the_body(shop):
    session = fresh_id()

    first = await shop.turn("A7III cage", session, maxCards=3)
    more = await shop.turn("show me more", session, maxCards=3)
    compared = await shop.turn("compare the first two", session)
    cheaper = await shop.turn("cheaper", session)
    other_body = await shop.turn("what about the A7II?", session)

    assert {*first.prod_nos, *more.prod_nos} == A7III_CAGES
    assert compared.last["comparison"]["columns"] == [card["productName"] for card in more.cards[:2]]
    assert cheaper.prod_nos[0] == "C018"
    assert prices(cheaper) == sorted(prices(cheaper))
    assert other_body.prod_nos == ["C008", "C007"]


async def test_the_thing_asked_for_comes_before_things_that_mention_it(start_suite):
    products = listed(
        "Laptop Sleeve", "Stand for Laptop", "Laptop Doodad", "Fernwick Notebook, 16 GB", "Notebook Stand"
    )
    shop = await start_suite(products, domain="retail")

    assert (await shop.turn("laptops")).prod_nos == ["Fernwick Notebook, 16 GB", "Laptop Doodad"]
    assert (await shop.turn("笔记本支架")).prod_nos == ["Stand for Laptop", "Notebook Stand"]


async def test_all_the_words_come_before_some_and_compounds_match_either_way(start_suite):
    products = listed("Braided Cable", "Long Braided Nylon Cable, 2 m, Grey", "Nylon Cable", "Snow Globe", "Birdhouse")
    shop = await start_suite(products, domain="retail")

    assert (await shop.turn("braided nylon cable")).prod_nos[0] == "Long Braided Nylon Cable, 2 m, Grey"
    assert (await shop.turn("snowglobes")).prod_nos == ["Snow Globe"]
    assert (await shop.turn("bird house")).prod_nos == ["Birdhouse"]


async def test_a_title_is_typed_by_what_it_is_and_not_by_what_it_fits_or_stands_on(start_suite):
    titles = {
        "case": "Norvo Padded Case f all compact camcorders",
        "security camera": "Norvo N2 Sensor camera Indoor Desk",
        "enclosure": "Norvo Slim Hard Disk Box",
        "power bank": "Norvo Pocket Power Bank USB Battery Charger",
        "battery": "Norvo External Battery Cabinet",
        "remote control": "Norvo R1 remote control Wired Digital camera",
        "smartphone": 'Norvo Five 14 cm (5.5") 3 GB 64 GB Android 11',
        "game console": "Sony PlayStation 5 Grey 825 GB",
    }
    shop = await start_suite(listed(*titles.values()), domain="retail")

    for kind, title in titles.items():
        assert (await shop.turn(kind)).prod_nos == [title]
    for kind in ("camcorder", "desk", "hard drive", "digital camera", "tablet"):
        assert (await shop.turn(kind)).prod_nos == []


async def test_the_cheapest_is_found_however_poorly_its_title_scores(start_suite):
    products = [{"prodNo": f"P{at}", "productName": f"HDMI Cable {at}", "price": 10 + at} for at in range(150)]
    products.append({"prodNo": "bargain", "productName": "Cable", "description": "Long, thin, HDMI", "price": 2})
    products.append({"prodNo": "other", "productName": "Audio Cable", "price": 1})
    shop = await start_suite(products, domain="retail")

    assert (await shop.turn("cheapest hdmi cable")).prod_nos[:2] == ["bargain", "P0"]


async def test_the_example_pack_does_what_the_guide_says(start_suite):
    shop = await start_suite(domain=str(EXAMPLE_PACK))

    assert (await shop.turn("green tea under 10")).prod_nos == ["T1"]
    assert (await shop.turn("低因红茶")).prod_nos[0] == "T4"
    assert (await shop.turn("tea pot")).prod_nos == ["T5"]


@pytest.mark.parametrize(
    ("messages", "first"),
    [
        (["with a top handle"], "Kit with Top Handle"),
        (["带上手柄的"], "Kit with Top Handle"),
        (["just the cage, not a kit"], "Cage"),
        (["tripod", "回到兔笼，最便宜的那个"], "Half Cage"),
    ],
)
async def test_refining_or_returning_to_a_search_keeps_the_body(shop, messages, first):
    session = fresh_id()
    for message in ["A7III cage", *messages]:
        turn = await shop.turn(message, session)

    assert set(turn.prod_nos) <= A7III_CAGES
    assert first in turn.cards[0]["productName"]


async def test_a_size_is_not_taken_for_a_price(shop):
    done = (await shop.turn("a monitor at least 7 inches")).last
    assert (done["appliedConditions"], done["unappliedConditions"]) == (["monitor"], ["at least 7 inches"])


async def test_what_fits_most_bodies_is_shown_as_unconfirmed(shop):
    cards = (await shop.turn("a cage and a microphone for my Fuji X-T4")).cards

    assert {card["productType"] for card in cards} == {"cage", "microphone"}
    assert all(bool(card["confirmNeeded"]) == (card["productType"] == "microphone") for card in cards)


async def test_something_for_it_is_a_search_for_the_same_body(shop):
    session = fresh_id()
    for message in ("battery for an A6400", "how much is the first one", "I also need a cage for it"):
        turn = await shop.turn(message, session)

    cages = [card["productName"] for card in turn.cards if card["productType"] == "cage"]
    assert cages and all("A6400" in name for name in cages)
