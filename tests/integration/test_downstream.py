"""The HTTP client that every call to an operator's service goes through."""

import asyncio
import time
from contextlib import suppress

import pytest
from starlette.responses import RedirectResponse

from huojia import downstream
from huojia.downstream import Downstream, auth_header
from huojia.errors import SetupError, UnavailableError
from huojia.listening import free_port
from huojia.rpc.client import deadline
from tests.support.downstream import DRIP, HANG, operator_services
from tests.support.processes import eventually

FINE = {"fine": True}


@pytest.fixture
async def services():
    async with operator_services(None) as services:
        yield services


@pytest.fixture
async def client(services):
    async with Downstream("shelf", f"{services.url}/it", {"X-Key": "k"}, 0.5) as client:
        yield client


async def failures(client, count):
    return await asyncio.gather(*(client.post({}) for _ in range(count)), return_exceptions=True)


async def test_passing_fault_is_retried(client, services):
    replies = iter([503, 429, FINE])
    services.script["/it"] = lambda _: next(replies)

    assert await client.post({}) == FINE
    assert [call.headers["x-key"] for call in services.calls["/it"]] == ["k"] * 3


@pytest.mark.parametrize(("status", "attempts"), [(500, 3), (400, 1), (401, 1)])
async def test_retries_are_bounded_and_a_refusal_gets_none(client, services, status, attempts):
    services.answer("/it", status)

    with pytest.raises(UnavailableError, match=f"shelf service failed: HTTP {status}"):
        await client.post({})
    assert len(services.calls["/it"]) == attempts


@pytest.mark.parametrize("reply", [HANG, DRIP])
async def test_deadline_covers_the_whole_reply(client, services, reply):
    services.answer("/it", reply)

    with pytest.raises(UnavailableError, match=r"no answer in 0\.5 s"):
        await client.post({})


async def test_caller_in_a_hurry_is_obeyed_and_does_not_open_the_circuit(client, services):
    async def hurried():
        deadline.set(time.monotonic() + 0.05)
        return await failures(client, 10)

    services.answer("/it", HANG)
    assert all("no answer in 0.0" in str(error) for error in await asyncio.create_task(hurried()))

    services.answer("/it", FINE)
    assert await client.post({}) == FINE


async def test_open_circuit_spares_the_service_and_closes_when_it_returns(client, services):
    services.answer("/it", 503)
    await failures(client, 5)
    services.calls.clear()

    assert all("was not called" in str(error) for error in await failures(client, 20))
    assert not services.calls

    async def answer():
        with suppress(UnavailableError):
            return await client.post({})

    services.answer("/it", FINE)
    await eventually(answer, within=3)
    assert await failures(client, 5) == [FINE] * 5


async def test_refusals_do_not_open_the_circuit(client, services):
    services.answer("/it", 400)
    await failures(client, 10)
    services.answer("/it", FINE)

    assert await client.post({}) == FINE


async def test_redirect_is_not_followed(client, services):
    services.answer("/it", RedirectResponse("/elsewhere"))

    with pytest.raises(UnavailableError, match="HTTP 307"):
        await client.post({})
    assert "/elsewhere" not in services.calls


async def test_oversized_reply_is_refused(client, services, monkeypatch):
    monkeypatch.setattr(downstream, "MAX_REPLY_BYTES", 1 << 20)
    services.answer("/it", b"1" * (2 << 20))

    with pytest.raises(UnavailableError, match="larger than 1 MiB"):
        await client.post({})


async def test_password_in_the_url_is_sent_as_basic_authentication(services):
    services.answer("/it", FINE)
    async with Downstream("shelf", services.url.replace("//", "//me:pw@") + "/it", {}, 2) as client:
        await client.post({})

    assert services.calls["/it"][0].headers["authorization"] == "Basic bWU6cHc="


async def test_error_quotes_neither_the_address_nor_the_request():
    async with Downstream("recall", f"http://me:hunter2@127.0.0.1:{free_port()}/?key=hunter2", {}, 2) as client:
        with pytest.raises(UnavailableError) as raised:
            await client.post({"query": "高血压"})

    assert str(raised.value) == "the recall service failed: ConnectError"


@pytest.mark.parametrize("url", ["127.0.0.1:9000/shelf", "ftp://127.0.0.1", "http://", "http://127.0.0.1:port"])
def test_bad_url_names_its_setting(url):
    with pytest.raises(SetupError, match="HUOJIA_SHELF_URL must be"):
        Downstream("shelf", url, {}, 1)


@pytest.mark.parametrize("line", ["Bearer hunter2", "X-Key:", "X-Key: hunter2\r\nX-Other: 1", "X-Key: hunter2密"])
def test_bad_header_names_its_setting_and_not_its_value(line):
    with pytest.raises(SetupError, match="THE_SETTING") as raised:
        auth_header("THE_SETTING", line)
    assert "hunter2" not in str(raised.value)
