import asyncio

import pytest

from host_agent.run_store import RunStore
from huojia import keys
from huojia.run_log import RUNS_LAPSED
from huojia.store import open_store
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import RUN_STATUS_RUNNING, StartRunRequest
from tests.support.client import fresh_id
from tests.support.held_shelf import HeldShelf
from tests.support.processes import eventually
from tests.support.replicas import Replica
from tests.support.stored import keys_holding, keys_without_lifetime

LOOKUP = "好医保长期医疗"


@pytest.fixture
def shelf(suite, monkeypatch):
    held = HeldShelf(monkeypatch)
    yield held
    held.release()


@pytest.fixture
async def other(start_suite):
    """A second replica of everything, on the same Redis."""
    return await start_suite()


@pytest.fixture
async def start_replica(suite, tmp_path):
    replicas = []
    shared = suite.settings.model_dump(
        include={"redis_url", "cache_dir", "product_search_address", "shelf_gateway_address", "host_agent_address"}
    )

    async def start(service, **settings):
        replicas.append(Replica(service, tmp_path / "log", **shared | settings))
        return await replicas[-1].start()

    yield start
    for replica in replicas:
        replica.kill()


@pytest.fixture
async def edge_to(start_suite, suite):
    """A suite whose edge calls these hosts in turn."""

    async def start(*addresses):
        own = await start_suite()
        await own.stop("event_gateway")
        own.settings = own.settings.model_copy(update={"host_agent_address": "ipv4:" + ",".join(addresses)})
        await own.start("event_gateway")
        await own.ready()
        return own

    return start


def endings(turn):
    return [kind for kind in turn.types if kind in ("agent:done", "agent:error")]


async def test_run_of_a_frozen_host_ends_and_the_host_adds_nothing_on_waking(
    suite, start_replica, edge_to, monkeypatch
):
    host = await start_replica("host_agent")
    edge = await edge_to(host.address)
    shelf, lapsed = HeldShelf(monkeypatch), RUNS_LAPSED._value.get()
    accepted = await edge.http.start(LOOKUP)
    await shelf.reached()
    host.freeze()
    shelf.release()

    ended = await asyncio.wait_for(suite.http.follow(accepted), 10)
    host.thaw()
    host.process.terminate()  # It drains first, so by its exit it has tried to write its reply.
    assert await asyncio.to_thread(host.process.wait) == 0

    assert (ended.last["code"], ended.last["retryable"], endings(ended)) == ("interrupted", True, ["agent:error"])
    assert await suite.http.follow(accepted) == ended
    assert RUNS_LAPSED._value.get() == lapsed + 1


async def test_turns_go_round_a_frozen_host(suite, start_replica, edge_to):
    host = await start_replica("host_agent")
    edge = await edge_to(host.address, suite.settings.host_agent_address)
    for _ in range(4):
        await edge.turn(LOOKUP)
    host.freeze()

    assert [(await edge.turn(LOOKUP)).last["type"] for _ in range(6)] == ["agent:done"] * 6


async def test_turns_go_round_a_draining_host(suite, start_suite, edge_to, monkeypatch):
    leaving = await start_suite(drain_seconds=10)
    edge = await edge_to(leaving.settings.host_agent_address, suite.settings.host_agent_address)
    shelf = HeldShelf(monkeypatch)
    in_flight = await leaving.http.start(LOOKUP)
    draining = asyncio.create_task(leaving.stop("host_agent"))
    await shelf.reached()

    accepted = await asyncio.gather(*(edge.http.start("你好") for _ in range(30)))
    shelf.release()
    await draining

    for run in [in_flight, *accepted]:
        assert (await suite.http.follow(run)).last["type"] == "agent:done"


async def test_run_that_outlasts_the_drain_is_ended_as_retryable(other, shelf):
    accepted = await other.http.start(LOOKUP)
    await shelf.reached()
    await other.stop("host_agent")

    run = (await other.http.get(f"/agent/runs/{accepted['agentRunId']}")).json()
    assert (run["status"], run["code"], run["retryable"]) == ("error", "interrupted", True)


async def test_stopping_edge_tells_its_streams_to_come_back(suite, other, shelf):
    accepted = await suite.http.start(LOOKUP)
    async with other.http.stream("GET", accepted["eventsUrl"]) as stream:
        await other.stop("event_gateway")
        assert (await stream.aread()).endswith(b"retry: 500\n\n")


async def test_cancel_on_another_replica_stops_the_last_hop(suite, other, shelf):
    accepted = await suite.http.start(LOOKUP)
    await shelf.reached()

    cancelled = await other.http.post(f"/agent/runs/{accepted['agentRunId']}/cancel")
    await asyncio.wait_for(shelf.abandoned.wait(), 5)

    turn = await suite.http.follow(accepted)
    assert cancelled.json()["code"] == turn.last["code"] == "cancelled"
    assert endings(turn) == ["agent:error"]


async def test_run_deadline_reaches_the_last_hop(start_suite, monkeypatch):
    hurried = await start_suite(run_timeout_seconds=2)
    shelf = HeldShelf(monkeypatch)
    accepted = await hurried.http.start(LOOKUP)

    assert await shelf.reached() < 2.1
    turn = await hurried.http.follow(accepted)
    assert turn.last["code"] in ("timeout", "unavailable")
    assert turn.last["retryable"]
    await asyncio.wait_for(shelf.abandoned.wait(), 5)


async def test_one_key_sent_to_two_replicas_at_once_makes_one_run(suite, other):
    session, headers = fresh_id(), {"Idempotency-Key": "once"}
    sent = await asyncio.gather(*(each.http.start(LOOKUP, session, headers=headers) for each in [suite, other] * 5))

    turn = await suite.http.follow(sent[0])
    assert all(accepted == sent[0] for accepted in sent)
    assert len(turn.types) == len(set(turn.types))
    assert len((await suite.http.get(f"/agent/sessions/{session}")).json()["runs"]) == 1
    assert (await other.http.send_message("重疾险", session, headers)).status_code == 409


async def test_repeat_takes_over_a_run_whose_host_died_before_it_began(suite):
    request = StartRunRequest(session_id=fresh_id(), message=LOOKUP, channel="default", max_cards=6)
    run_id = keys.new_run_id("", request.session_id, "again")
    async with open_store(suite.settings) as store:
        dead = RunStore(store)
        started = await dead.start(run_id, request, AgentEvent(agent_accepted={}), AgentEvent(agent_error={}))
        turn = await suite.turn(LOOKUP, request.session_id, headers={"Idempotency-Key": "again"})

        assert (turn.run_id, turn.prod_nos[0]) == (run_id, "D001")
        assert not await dead.append(run_id, started.ticket, 2, [AgentEvent()], RUN_STATUS_RUNNING, None)


async def test_overlapping_messages_are_answered_in_order_past_a_cancelled_one(suite, other, shelf):
    session = fresh_id()
    first = await suite.http.start("推荐医疗险", session, maxCards=2)
    second = await other.http.start("重疾险", session)
    third = await other.http.start("换一批", session, maxCards=2)
    await shelf.reached()
    await suite.http.post(f"/agent/runs/{second['agentRunId']}/cancel")
    await other.turn("你好")  # Time enough for the third to jump the queue, if it could.
    shelf.release()

    before, after = await suite.http.follow(first), await suite.http.follow(third)
    assert len({*before.prod_nos, *after.prod_nos}) == 4
    assert {card["productType"] for card in after.cards} == {card["productType"] for card in before.cards}


async def test_deleting_a_session_removes_its_words(suite, redis):
    session, words = fresh_id(), "zebracorn"
    turn = await suite.turn(f"推荐医疗险 {words}", session)
    await eventually(lambda: redis.exists(keys.product_run(turn.run_id)))
    assert await keys_holding(redis, words)

    await suite.http.delete(f"/agent/sessions/{session}")
    assert await keys_holding(redis, words) == []


async def test_deleting_a_session_stops_its_run_and_leaves_nothing(suite, other, shelf, redis):
    session, words = fresh_id(), "quaggacorn"
    accepted = await suite.http.start(f"推荐医疗险 {words}", session)
    await shelf.reached()

    async with suite.http.stream("GET", accepted["eventsUrl"]) as stream:
        await other.http.delete(f"/agent/sessions/{session}")
        await asyncio.wait_for(asyncio.gather(stream.aread(), shelf.abandoned.wait()), 5)
    shelf.release()
    await suite.turn(LOOKUP)

    assert (await suite.http.get(accepted["eventsUrl"])).status_code == 404
    assert await keys_holding(redis, words) == []
    assert not await redis.exists(keys.session("", session), keys.events(accepted["agentRunId"]))


async def test_every_key_but_the_blocks_has_a_lifetime(start_suite, redis):
    suite, session = await start_suite(rate_limit_per_minute=10**6), fresh_id()
    for message in (LOOKUP, "给全家买保险", "第一个的免赔额是多少"):
        turn = await suite.turn(message, session)
        await suite.http.post(f"/agent/runs/{turn.run_id}/clicks", json={"prodNo": turn.prod_nos[0]})

    assert await redis.exists(keys.rate(""))
    assert await keys_without_lifetime(redis) <= {keys.BLOCKS}
