from tests.support.client import fresh_id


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
