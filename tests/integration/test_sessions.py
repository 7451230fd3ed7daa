"""A session is its runs in order, and can be forgotten."""

from huojia import keys
from tests.support.client import fresh_id
from tests.support.processes import eventually
from tests.support.shop import DEEP, PRODUCTS


async def test_session_gives_the_conversation_so_far(shop, ask):
    session = fresh_id()
    turns = {message: await ask(message, session) for message in ("小蓝盾", "今天天气怎么样", DEEP.message)}

    runs = (await shop.http.get(f"/agent/sessions/{session}")).json()["runs"]

    assert [(run["userMessage"], run["agentRunId"], run["cards"]) for run in runs] == [
        (message, turn.run_id, turn.cards) for message, turn in turns.items()
    ]


async def test_any_replica_continues_a_conversation_and_no_other_session_sees_it(start_suite, ask):
    session, replica = fresh_id(), await start_suite(PRODUCTS)
    await ask(DEEP.message, session)

    assert (await replica.turn("第二款多少钱", session)).prod_nos == ["wanqing"]
    assert (await replica.turn("第二款多少钱")).prod_nos == []


async def test_message_sent_during_a_run_is_answered_after_it_and_knows_its_shelf(shop, faults):
    session, gate = fresh_id(), faults.hold()
    await shop.http.start(DEEP.message, session)
    second = await shop.http.start("第二款多少钱", session)
    gate.set()

    assert (await shop.http.follow(second)).prod_nos == ["wanqing"]


async def test_session_expires_and_deleting_it_leaves_nothing_of_it_in_redis(shop, ask, redis):
    async def stored():
        return {key async for key in redis.scan_iter(f"ps:v1:*:{{{turn.run_id[:4]}}}:*")}

    session = fresh_id()
    turn = await ask(DEEP.message, session)
    await eventually(lambda: redis.exists(keys.product_run(turn.run_id)))
    own = {key for key in await stored() if key.decode().endswith((turn.run_id, keys.session("", session)[-16:]))}
    assert [0 < await redis.ttl(key) <= 24 * 3600 for key in own] == [True] * 5

    assert (await shop.http.delete(f"/agent/sessions/{session}")).status_code == 204

    assert own.isdisjoint(await stored())
    for path in (f"sessions/{session}", f"runs/{turn.run_id}", f"runs/{turn.run_id}/events"):
        assert (await shop.http.get(f"/agent/{path}")).status_code == 404
    assert (await ask("第二款多少钱", session)).cards == []


async def test_deleting_a_session_in_the_middle_of_a_run_ends_its_stream(shop, faults):
    session, gate = fresh_id(), faults.hold()
    accepted = await shop.http.start(DEEP.message, session)

    async with shop.http.stream("GET", accepted["eventsUrl"]) as stream:
        await shop.http.delete(f"/agent/sessions/{session}")
        gate.set()
        assert b"agent:done" not in await stream.aread()

    assert (await shop.http.get(accepted["eventsUrl"])).status_code == 404
