import asyncio
import time
from contextlib import AsyncExitStack

import jwt
from redis.asyncio import Redis

from tests.support.client import fresh_id, parse_sse
from tests.support.held_shelf import HeldShelf
from tests.support.processes import RedisServer, eventually

LOOKUP = "好医保长期医疗"


async def test_new_turns_are_shed_and_accepted_ones_finish(start_suite, monkeypatch):
    suite = await start_suite(max_runs_in_flight=5)
    shelf = HeldShelf(monkeypatch)
    responses = await asyncio.gather(*(suite.http.send_message(LOOKUP) for _ in range(20)))
    shelf.release()

    accepted = [response.json() for response in responses if response.status_code == 202]
    shed = [(it.status_code, it.json()["code"], it.headers["retry-after"]) for it in responses if it.is_error]
    assert shed == [(503, "overloaded", "1")] * 15
    assert [(await suite.http.follow(run)).prod_nos[0] for run in accepted] == ["D001"] * 5
    assert (await suite.turn(LOOKUP)).cards


async def test_stream_past_the_limit_is_refused_until_another_closes(start_suite, monkeypatch):
    suite = await start_suite(max_open_streams=1)
    ended = await suite.http.start(LOOKUP)
    await suite.http.follow(ended)
    HeldShelf(monkeypatch)
    url = (await suite.http.start(LOOKUP))["eventsUrl"]

    async def opens():
        async with suite.http.stream("GET", url) as stream:
            return stream.status_code == 200

    async with suite.http.stream("GET", url):
        refused = await suite.http.get(url)
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert (await suite.http.follow(ended)).cards
    assert await eventually(opens)


async def test_open_streams_hold_no_redis_connections(start_suite, monkeypatch, tmp_path):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(await RedisServer.create(tmp_path))
        redis = await stack.enter_async_context(Redis.from_url(server.url))
        suite = await start_suite(redis_url=server.url)
        shelf = HeldShelf(monkeypatch)
        url = (await suite.http.start(LOOKUP))["eventsUrl"]
        streams = [await stack.enter_async_context(suite.http.stream("GET", url)) for _ in range(80)]

        assert (await redis.info("clients"))["connected_clients"] < 50
        shelf.release()
        for stream in streams:
            assert parse_sse((await stream.aread()).decode())[1][-1]["type"] == "agent:done"


async def test_rate_limit_is_for_each_subject_across_replicas(start_suite):
    secret = fresh_id() * 2
    one, two = [await start_suite(jwt_secret=secret, rate_limit_per_minute=2) for _ in range(2)]
    ann, bob = (
        {"Authorization": f"Bearer {jwt.encode({'sub': fresh_id(), 'exp': time.time() + 60}, secret)}"}
        for _ in range(2)
    )

    responses = [await suite.http.send_message(LOOKUP, headers=ann) for suite in (one, two, one)]
    assert [response.status_code for response in responses] == [202, 202, 429]
    assert 1 < int(responses[-1].headers["retry-after"]) <= 60
    assert (await two.http.send_message(LOOKUP, headers=bob)).status_code == 202
