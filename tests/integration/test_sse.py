"""A run's stream can be left and resumed at any point."""

import asyncio
import json

import pytest

from huojia.listening import free_port
from tests.support.client import parse_sse
from tests.support.processes import eventually
from tests.support.shop import DEEP, on_both_paths, product


async def read_until(response, marker):
    body = ""
    async for text in response.aiter_text():
        body += text
        if marker in body and body.endswith("\n\n"):
            break
    return parse_sse(body)


@on_both_paths
async def test_resuming_from_every_event_gives_no_gap_and_no_repeat(shop, ask, path):
    turn = await ask(path.message)
    url = f"/agent/runs/{turn.run_id}/events"

    for seen, event_id in enumerate(turn.ids[:-1], start=1):
        by_header = await shop.http.get(url, headers={"Last-Event-ID": event_id})
        by_query = await shop.http.get(url, params={"after": event_id})
        assert parse_sse(by_header.text) == parse_sse(by_query.text) == (turn.ids[seen:], turn.events[seen:])


async def test_caller_who_has_the_terminal_event_gets_204_and_the_header_beats_the_query(shop, ask):
    turn = await ask("小蓝盾")

    response = await shop.http.get(
        f"/agent/runs/{turn.run_id}/events", params={"after": turn.ids[0]}, headers={"Last-Event-ID": turn.ids[-1]}
    )

    assert (response.status_code, response.content) == (204, b"")


async def test_run_outlives_its_connection_and_resumes_where_it_was_left(shop, start_suite, faults):
    # With a service of the operator's to wait for, a search reports its progress as it goes.
    shop = await start_suite(catalog=shop.settings.catalog, recall_url=f"http://127.0.0.1:{free_port()}")
    gate = faults.hold()
    accepted = await shop.http.start(DEEP.message)
    run = f"/agent/runs/{accepted['agentRunId']}"
    async with shop.http.stream("GET", accepted["eventsUrl"]) as response:
        ids, events = await read_until(response, "product:candidates_found")
    assert (await shop.http.get(run)).json()["status"] == "running"

    async def is_done():
        return (await shop.http.get(run)).json()["status"] == "done"

    gate.set()
    await eventually(is_done)

    later_ids, later = parse_sse((await shop.http.get(accepted["eventsUrl"], params={"after": ids[-1]})).text)
    whole = await shop.http.follow(accepted)
    assert (ids + later_ids, events + later) == (whole.ids, whole.events)
    assert whole.prod_nos[0] == "songhe"


async def test_subscribers_during_and_after_a_run_get_the_same_events(shop, faults):
    gate = faults.hold()
    accepted = await shop.http.start(DEEP.message)

    async with shop.http.stream("GET", accepted["eventsUrl"]) as one, shop.http.stream("GET", one.url) as other:
        gate.set()
        live = await asyncio.gather(one.aread(), other.aread())

    after = await shop.http.follow(accepted)
    assert [parse_sse(body.decode()) for body in live] == [(after.ids, after.events)] * 2


@pytest.mark.parametrize("cursor", ["-1", "abc", "$", "1-", "9" * 30])
async def test_cursor_that_is_no_event_id_is_refused(shop, ask, cursor):
    turn = await ask("小蓝盾")

    response = await shop.http.get(f"/agent/runs/{turn.run_id}/events", params={"after": cursor})

    assert (response.status_code, response.json()["code"]) == (400, "invalid_argument")


async def test_frames_are_three_lines_whatever_the_catalogue_holds_and_are_not_buffered(start_suite):
    note = "一\n\ndata: 二\u2028三\x85四\r五"
    suite = await start_suite([product("lines", "分行医疗险", riskNotes=[note])])

    response = await suite.http.get((await suite.http.start("分行医疗险"))["eventsUrl"])

    for frame in response.text.replace(": waiting\n\n", "").removesuffix("\n\n").split("\n\n"):
        event_id, event, data = frame.splitlines()
        assert event_id.startswith("id: ")
        assert event == "event: " + json.loads(data.removeprefix("data: "))["type"]
    assert "二\u2028三" in parse_sse(response.text)[1][-1]["cards"][0]["riskNote"]
    assert response.headers["content-type"].startswith("text/event-stream")
    assert response.headers["x-accel-buffering"] == "no"
    assert "content-encoding" not in response.headers
