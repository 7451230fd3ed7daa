"""No card without a live shelf check and a dossier."""

from huojia.v1 import product_pb2, shelf_pb2
from huojia.v1.product_search_pb2 import FastSearchProductsRequest
from huojia.v1.shelf_gateway_pb2 import ListBlocksRequest, RankedList, ReadShelfRequest
from tests.support.client import fresh_id
from tests.support.shop import FAST, PRODUCTS, on_both_paths, product


@on_both_paths
async def test_product_delisted_after_caching_is_gone_and_returns_when_relisted(shop, ask, delist, path):
    first = await ask(path.message)
    await delist(first.prod_nos[0])
    without = await ask(path.message)
    await shop.set_on_sale(first.prod_nos[0], True)
    again = await ask(path.message)

    assert (without.cache, without.prod_nos) == ("exact", first.prod_nos[1:])
    assert (again.cache, again.prod_nos) == ("exact", first.prod_nos)


@on_both_paths
async def test_product_that_was_blocked_when_the_pool_was_cached_appears_once_relisted(shop, ask, delist, path):
    everything = (await shop.turn(path.message)).prod_nos
    await delist(everything[0])
    await ask(path.message)
    await shop.set_on_sale(everything[0], True)

    assert (await ask(path.message)).prod_nos == everything


async def test_blocked_product_makes_no_card_in_an_answer_or_a_comparison(ask, delist):
    await delist("songhe")

    for message in ("松鹤老年医疗险多少钱", "松鹤老年医疗险和晚晴医疗险有什么区别"):
        turn = await ask(message)
        assert "songhe" not in turn.prod_nos
        assert "已停售" in turn.last["message"]


@on_both_paths
async def test_sixty_first_product_is_found_when_it_is_the_only_one_on_sale(start_suite, path):
    fits = {"price": 100, "minAge": 0, "maxAge": 80, "acceptsConditions": ["高血压"]}
    sold_elsewhere = [product(f"n{n}", f"长青{n}号医疗险", priority=9, channels=["bank"], **fits) for n in range(60)]
    suite = await start_suite([*sold_elsewhere, product("last", "压轴医疗险", **fits)])
    channel = fresh_id()

    turns = [await suite.turn(path.message, channel=channel) for _ in range(2)]

    assert [(turn.cache, turn.prod_nos) for turn in turns] == [("none", ["last"]), ("exact", ["last"])]


async def test_product_limited_to_a_channel_is_shown_only_there(shop):
    assert (await shop.turn("园丁年金险", channel="bank")).prod_nos == ["yuanding"]
    assert (await shop.turn("园丁年金险", channel="app")).prod_nos == []


async def test_lifting_a_block_does_not_sell_what_the_source_has_off_sale(shop, ask):
    assert await shop.set_on_sale("dengta", True) == {"prodNo": "dengta", "onSale": False, "status": "off_sale"}
    assert (await ask("灯塔定期寿险")).cards == []


async def test_block_outlives_the_shelf_gateway(start_suite, delist):
    suite = await start_suite(PRODUCTS)
    await delist("songhe")
    await suite.stop("shelf_gateway")
    await suite.start("shelf_gateway")

    listed = await suite.shelf.ListBlocks(ListBlocksRequest(), wait_for_ready=True)

    assert "songhe" in [block.prod_no for block in listed.blocks]


async def test_one_read_gives_each_product_its_own_outcome(shop, delist, faults):
    await delist("douya")
    faults.lose_dossiers("songhe")
    ranked = RankedList(prod_nos=["dengta", "yuanding", "nowhere", "douya", "songhe", "ankang", "panshi"])
    ranked.dossier_count = 2

    read = await shop.shelf.ReadShelf(ReadShelfRequest(channel="app", lists=[ranked]))

    assert [read.statuses[each] for each in ranked.prod_nos] == [
        product_pb2.SHELF_STATUS_OFF_SALE,
        product_pb2.SHELF_STATUS_WRONG_CHANNEL,
        product_pb2.SHELF_STATUS_NOT_IN_CATALOG,
        product_pb2.SHELF_STATUS_BLOCKED,
        *[product_pb2.SHELF_STATUS_ON_SALE] * 3,
    ]
    assert ([each.prod_no for each in read.dossiers], read.failed_prod_nos) == (["ankang"], ["songhe"])


@on_both_paths
async def test_failed_dossier_makes_no_card_and_the_next_product_takes_its_place(ask, faults, path):
    best, second, *_ = (await ask(path.message)).prod_nos
    faults.lose_dossiers(best)

    assert (await ask(path.message, maxCards=1)).prod_nos == [second]


async def test_named_product_whose_dossier_failed_is_not_called_off_sale(ask, faults):
    faults.lose_dossiers("ankang")

    turn = await ask("安康长期医疗")

    assert "ankang" not in turn.prod_nos
    assert "档案暂时无法读取" in turn.last["message"]


async def test_dossier_outage_and_nothing_on_sale_are_different_outcomes(shop, faults):
    faults.lose_dossiers()

    outage = await shop.search.FastSearchProducts(FastSearchProductsRequest(text=FAST.message))
    nothing = await shop.search.FastSearchProducts(FastSearchProductsRequest(text="寿险"))

    assert (outage.result.outcome, nothing.result.outcome) == (shelf_pb2.OUTCOME_UNAVAILABLE, shelf_pb2.OUTCOME_EMPTY)
