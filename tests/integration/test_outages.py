import signal

import pytest
from redis.asyncio import Redis

from huojia import keys
from huojia.errors import SetupError, UnavailableError
from shelf_gateway.blocks import Blocks
from tests.support.held_shelf import HeldShelf
from tests.support.processes import RedisServer, eventually
from tests.support.relay import Relay

LOOKUP = "好医保长期医疗"
RECOVERY_SECONDS = 3


@pytest.fixture
async def own_redis(tmp_path):
    with await RedisServer.create(tmp_path, "--appendonly", "yes") as server:
        yield server


@pytest.fixture
async def relayed(own_redis, start_suite):
    relay = Relay(own_redis.port)
    async with relay.serving() as port:
        suite = await start_suite(redis_url=f"redis://127.0.0.1:{port}")
        await suite.turn(LOOKUP)
        yield relay, suite


async def recovers(suite):
    async def answers():
        response = await suite.http.send_message(LOOKUP)
        return response.status_code == 202 and (await suite.http.follow(response.json())).last.get("cards")

    return await eventually(answers, RECOVERY_SECONDS)


def assert_safe_failure(turn):
    assert turn.types[-2:] == ["product:error", "agent:error"]
    assert turn.last["retryable"]
    assert "product:shelf_ready" not in turn.types


def assert_retry_later(response):
    assert (response.status_code, response.headers["retry-after"], response.json()["retryable"]) == (503, "1", True)


async def test_unreadable_blocks_show_no_card(suite, faults):
    await suite.turn(LOOKUP)
    faults.fail(Blocks, "current", UnavailableError)
    assert_safe_failure(await suite.turn(LOOKUP))


@pytest.mark.parametrize("service", ["shelf_gateway", "product_search", "host_agent"])
async def test_service_that_is_down_gives_retryable_errors_until_it_returns(start_suite, service):
    suite = await start_suite()
    await suite.stop(service)

    assert_retry_later(await suite.http.get("/readyz"))
    if service == "host_agent":
        assert_retry_later(await suite.http.send_message(LOOKUP))
    else:
        assert_safe_failure(await suite.turn(LOOKUP))
    await suite.start(service)
    assert await recovers(suite)


async def test_redis_crash_loses_no_run_or_block(start_suite, own_redis):
    suite = await start_suite(redis_url=own_redis.url)
    accepted = await suite.http.start(LOOKUP)
    turn = await suite.http.follow(accepted)
    await suite.set_on_sale(turn.prod_nos[0], False)
    own_redis.kill()

    assert_retry_later(await suite.http.send_message(LOOKUP))
    stream = await suite.http.get(accepted["eventsUrl"])
    assert (stream.status_code, stream.text) == (200, "retry: 500\n\n")

    await suite.stop("shelf_gateway")  # So that only Redis can remember the block.
    await suite.start("shelf_gateway")
    own_redis.start()
    assert turn.prod_nos[0] not in [card["prodNo"] for card in await recovers(suite)]
    assert await suite.http.follow(accepted) == turn


async def test_run_in_flight_finishes_across_a_redis_crash(start_suite, own_redis, monkeypatch):
    suite = await start_suite(redis_url=own_redis.url)
    shelf = HeldShelf(monkeypatch)
    accepted = await suite.http.start(LOOKUP)
    await shelf.reached()
    own_redis.kill()
    own_redis.start()
    shelf.release()

    assert (await suite.http.follow(accepted)).prod_nos[0] == "D001"


async def test_frozen_redis_gives_a_retryable_error_until_it_wakes(start_suite, own_redis):
    suite = await start_suite(redis_url=own_redis.url)
    own_redis.process.send_signal(signal.SIGSTOP)
    refused = await suite.http.send_message(LOOKUP)
    own_redis.process.send_signal(signal.SIGCONT)

    assert_retry_later(refused)
    assert await recovers(suite)


async def test_run_is_answered_when_the_reply_to_its_start_is_lost(relayed):
    relay, suite = relayed
    relay.lose_reply_to = LOOKUP.encode()

    assert (await suite.turn(LOOKUP)).prod_nos[0] == "D001"
    assert relay.lose_reply_to is None


async def test_writes_leave_a_primary_that_was_demoted(relayed, own_redis, tmp_path_factory):
    relay, suite = relayed
    with await RedisServer.create(tmp_path_factory.mktemp("successor")) as successor:
        async with Redis.from_url(successor.url) as new, Redis.from_url(own_redis.url) as old:
            await new.config_set("repl-diskless-sync-delay", 0)
            await old.replicaof("127.0.0.1", successor.port)

            async def follows():
                return (await old.info("replication"))["master_link_status"] == "up"

            await eventually(follows)
        relay.port = successor.port

        assert await recovers(suite)


async def test_subscription_that_goes_silent_is_replaced(relayed, own_redis):
    relay, _ = relayed
    async with Redis.from_url(own_redis.url) as redis:

        async def subscribers():
            return {client["id"] for client in await redis.client_list("pubsub")}

        async def replaced():
            return len(now := await subscribers()) == 2 and now.isdisjoint(before)

        before = await subscribers()
        relay.silence()
        assert await eventually(replaced)


async def test_blocks_are_restored_to_a_redis_that_lost_them(start_suite, own_redis):
    suite = await start_suite(redis_url=own_redis.url)
    await suite.set_on_sale("D001", False)
    async with Redis.from_url(own_redis.url) as redis:
        await redis.flushall()

        assert "D001" not in (await suite.turn(LOOKUP)).prod_nos
        assert await redis.hexists(keys.BLOCKS, "D001")


async def test_redis_that_could_evict_blocks_is_refused(start_suite, tmp_path):
    with (
        await RedisServer.create(tmp_path, "--maxmemory", "64mb", "--maxmemory-policy", "allkeys-lru") as redis,
        pytest.raises(SetupError, match="evict operator blocks under allkeys-lru;"),
    ):
        await start_suite(redis_url=redis.url)
