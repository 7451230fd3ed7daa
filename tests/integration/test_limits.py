import asyncio
from contextlib import closing

import pytest

from event_gateway.guard import MAX_BODY_BYTES, MAX_HEAD_BYTES
from tests.support.client import fresh_id

MESSAGES = "/agent/sessions/s/messages"
JSON = {"Content-Type": "application/json"}


def assert_problem(response, status):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert response.json()["detail"]


async def answer_to(suite, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", suite.settings.port)
    with closing(writer):
        writer.write(request)
        return await asyncio.wait_for(reader.readuntil(b"}"), 5)


async def test_longest_message_is_answered_and_a_longer_one_is_refused(suite):
    assert (await suite.turn("医疗险，" * 500)).last["type"] == "agent:done"
    assert_problem(await suite.http.send_message("医" * 2001), 400)


async def test_large_body_is_refused_whether_or_not_its_length_is_declared(suite):
    body = b'{"message": "hi"}'.ljust(MAX_BODY_BYTES)

    async def chunks():
        yield body
        yield b" "

    assert (await suite.http.post(MESSAGES, content=body, headers=JSON)).status_code == 202
    assert_problem(await suite.http.post(MESSAGES, content=body + b" ", headers=JSON), 413)
    assert_problem(await suite.http.post(MESSAGES, content=chunks(), headers=JSON), 413)


async def test_length_padded_with_zeros_is_read(suite):
    request = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: %b\r\n\r\n" % (b"0" * 5000)
    assert (await answer_to(suite, request)).startswith(b"HTTP/1.1 200 ")


async def test_long_url_or_header_is_refused(suite):
    assert (await suite.http.get("/healthz", headers={"Cookie": "a" * 30_000})).status_code == 200
    assert_problem(await suite.http.get("/healthz", headers={"Cookie": "a" * MAX_HEAD_BYTES}), 431)
    assert_problem(await suite.http.get("/healthz?" + "a" * MAX_HEAD_BYTES), 431)


@pytest.mark.parametrize("opening", [b"GET /", b"GET / HTTP/1.1\r\nCookie: "])
async def test_url_or_header_that_never_ends_is_cut_off(suite, opening):
    assert (await answer_to(suite, opening + b"a" * 2 * MAX_HEAD_BYTES)).startswith(b"HTTP/1.1 431 ")


@pytest.mark.parametrize(
    "request_bytes",
    [b"\x00\x01\r\n\r\n", b"GET /\xff HTTP/1.1\r\n\r\n", b"POST / HTTP/1.1\r\nContent-Length: many\r\n\r\n"],
)
async def test_malformed_http_gets_a_problem(suite, request_bytes):
    answer = await answer_to(suite, request_bytes)
    assert answer.startswith(b"HTTP/1.1 400 ")
    assert b"application/problem+json" in answer


@pytest.mark.parametrize(
    "body",
    [
        b'{"message": "\xff\xfe"}',
        rb'{"message": "\ud800"}',
        b'{"message": "\xed\xa0\x80"}',
        rb'{"message": "hi", "channel": "\ud800"}',
        b'{"message": "hi", "maxCards": 1' + b"0" * 5000 + b"}",
        b"[" * 50_000,
    ],
    ids=range(6),
)
async def test_body_that_is_not_sound_text_or_json_is_refused(suite, body):
    assert_problem(await suite.http.post(MESSAGES, content=body, headers=JSON), 400)


async def test_lone_surrogate_in_a_click_or_a_reason_is_refused(suite):
    admin = JSON | {"Authorization": f"Bearer {suite.settings.admin_token}"}
    click, change = rb'{"prodNo": "\ud800"}', rb'{"onSale": false, "reason": "\ud800"}'
    assert_problem(await suite.http.post("/agent/runs/r/clicks", content=click, headers=JSON), 400)
    assert_problem(await suite.http.put("/admin/products/D001/shelf", content=change, headers=admin), 400)


@pytest.mark.parametrize("name", ["a" * 65, "%ff", "%ed%a0%80", "a%00", "a%0a", "%7Ba%7D", "会话"])
async def test_id_of_the_wrong_shape_is_refused(suite, name):
    assert_problem(await suite.http.send_message("hi", name), 400)
    assert_problem(await suite.http.get(f"/agent/runs/{name}/events"), 400)
    assert_problem(await suite.http.get(f"/static/{name}"), 404)


async def test_long_idempotency_key_is_refused(suite):
    assert_problem(await suite.http.send_message("hi", fresh_id(), {"Idempotency-Key": "k" * 256}), 400)


@pytest.mark.parametrize("cursor", ["-1", "abc", "$", "1-", "１", "1\n", "9" * 16])
async def test_malformed_cursor_is_refused(suite, cursor):
    accepted = await suite.http.start("hi")
    assert_problem(await suite.http.get(accepted["eventsUrl"], params={"after": cursor}), 400)
