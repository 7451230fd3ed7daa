"""The HTTP calls other than the stream and the session."""

import asyncio

import pytest

from tests.support.client import fresh_id
from tests.support.shop import DEEP
from tests.support.suite import ADMIN


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["status"] == response.status_code
    return response.status_code, response.json()["detail"]


async def test_message_is_accepted_with_the_url_of_its_events(shop):
    response = await shop.http.send_message("小蓝盾")

    run_id = response.json()["agentRunId"]
    assert response.status_code == 202
    assert response.json() == {"agentRunId": run_id, "eventsUrl": f"/agent/runs/{run_id}/events"}


@pytest.mark.parametrize(("body", "count"), [({}, 6), ({"maxCards": 1}, 1), ({"maxCards": 8}, 8)])
async def test_max_cards_bounds_the_shelf(ask, body, count):
    assert len((await ask("医疗险和意外险", **body)).cards) == count


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"message": ""}, "message"),
        ({"message": " \n\u3000"}, "blank"),
        ({"message": 7}, "message"),
        ({"message": "险" * 2001}, "2000"),
        ({"message": "小蓝盾", "maxCards": 0}, "maxCards"),
        ({"message": "小蓝盾", "maxCards": 21}, "maxCards"),
        ({"message": "小蓝盾", "channel": "银行"}, "channel"),
        ({"message": "小蓝盾", "session": "a" * 65}, "sessionId"),
    ],
)
async def test_bad_message_is_a_problem_that_names_its_cause(shop, request_, cause):
    status, detail = problem(await shop.http.send_message(**request_))

    assert status == 400
    assert cause in detail


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b'{"message": "\xff"}', rb'{"message": "\ud800"}'])
async def test_body_that_is_not_a_json_message_is_a_problem(shop, body):
    headers = {"Content-Type": "application/json"}

    assert problem(await shop.http.post("/agent/sessions/s/messages", content=body, headers=headers))[0] == 400


@pytest.mark.parametrize(
    "call",
    [
        "GET /agent/runs/nowhere",
        "GET /agent/runs/nowhere/events",
        "POST /agent/runs/nowhere/cancel",
        "POST /agent/runs/nowhere/clicks",
        "GET /agent/sessions/nowhere",
        "PUT /admin/products/nowhere/shelf",
        "POST /search",
    ],
)
async def test_what_does_not_exist_is_a_404_problem(shop, call):
    response = await shop.http.request(*call.split(), json={"prodNo": "ankang", "onSale": False}, headers=ADMIN)

    assert problem(response)[0] == 404


async def test_idempotency_key_gives_one_run_and_belongs_to_one_message(shop):
    same = {"session": fresh_id(), "headers": {"Idempotency-Key": "once"}}

    repeats = await asyncio.gather(*(shop.http.start("小蓝盾", **same) for _ in range(5)))

    assert repeats == [repeats[0]] * 5
    assert (await shop.http.follow(repeats[0])).types.count("agent:accepted") == 1
    assert problem(await shop.http.send_message("松鹤", **same))[0] == 409
    assert await shop.http.start("小蓝盾", headers=same["headers"]) != repeats[0]


async def test_snapshot_has_the_fields_of_the_terminal_event(shop, ask):
    turn = await ask("小蓝盾")

    snapshot = (await shop.http.get(f"/agent/runs/{turn.run_id}")).json()

    assert snapshot.items() >= (turn.last | {"status": "done"}).items()


async def test_cancel_ends_a_running_run_and_leaves_an_ended_one_alone(shop, ask, faults):
    ended = await ask("小蓝盾")
    gate = faults.hold()
    running = await shop.http.start(DEEP.message)

    cancelled = await shop.http.post(f"/agent/runs/{running['agentRunId']}/cancel")
    gate.set()

    assert (cancelled.json()["status"], cancelled.json()["code"]) == ("error", "cancelled")
    assert (await shop.http.follow(running)).last["code"] == "cancelled"
    assert (await shop.http.post(f"/agent/runs/{ended.run_id}/cancel")).json()["status"] == "done"


async def test_only_a_card_that_was_shown_can_be_clicked(shop, ask):
    clicks = f"/agent/runs/{(await ask('小蓝盾')).run_id}/clicks"

    assert (await shop.http.post(clicks, json={"prodNo": "ankang"})).status_code == 204
    assert problem(await shop.http.post(clicks, json={"prodNo": "haitun"}))[0] == 400


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
async def test_shelf_is_not_changed_without_the_admin_token(shop, ask, headers):
    response = await shop.http.put("/admin/products/ankang/shelf", json={"onSale": False}, headers=headers)

    assert problem(response)[0] in (401, 403)
    assert (await ask("小蓝盾")).prod_nos[0] == "ankang"


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/metrics", "/docs", "/openapi.json", "/"])
async def test_operator_pages_answer(shop, path):
    assert (await shop.http.get(path)).status_code == 200
