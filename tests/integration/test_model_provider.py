"""The ways in which OpenAI-compatible servers differ and fail."""

import asyncio
import json

import pytest
from prometheus_client import REGISTRY

from huojia.chat import RULES_SECONDS, open_chat
from huojia.errors import SetupError
from huojia.listening import free_port
from huojia.provider import open_provider
from huojia.settings import Settings
from tests.support.client import fresh_id
from tests.support.provider import (
    answers,
    calls,
    checked_turn,
    completion,
    drips,
    hangs,
    hangs_up,
    notes_of,
    raw_call,
    says,
)

pytest_plugins = ["tests.support.provider_fixtures"]

FAST = "fast_search_products"
MESSAGE = "500元以内的医疗险，要省心的"
CALL_AS_TEXT = '{"name": "fast_search_products", "arguments": {"query": "医疗险"}}'
FAULTS = {
    "no choices": {"choices": None},
    "empty choices": {"choices": []},
    "no message": {"choices": [{"message": None}]},
    "a bare string": answers(200, "busy"),
    "a web page": answers(200, b"<html>\xff"),
    "an error with 200": {"error": {"message": "quota"}},
    "cut off": completion("length", content="这几款"),
    "empty": says(""),
    "a call as text": says(CALL_AS_TEXT),
    "a call in tags": says(f"<tool_call>{CALL_AS_TEXT}</tool_call>"),
    "unfinished reasoning": says("<think>用户想要"),
    "hangs up": hangs_up,
    "an error that cannot be decoded": answers(500, b"zz", "text/html; charset=hex"),
    **{str(status): answers(status, {"error": {"message": MESSAGE}}) for status in (400, 401, 429, 500)},
}


@pytest.fixture(scope="module")
async def by_rules(suite):
    return (await suite.turn(MESSAGE)).last["message"], (await suite.turn(MESSAGE)).cards


def reply_of(turn):
    return turn.last["message"], turn.cards


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("before", [[], [calls(FAST, query="医疗险")]], ids=["deciding", "phrasing"])
async def test_a_faulty_answer_ends_in_the_rules_reply(model_suite, provider, by_rules, caplog, before, fault):
    provider.plays(*before, FAULTS[fault])
    assert reply_of(await checked_turn(model_suite, MESSAGE)) == by_rules
    assert "省心" not in caplog.text


@pytest.mark.parametrize(
    "call",
    [
        raw_call(FAST, '{"query": "医疗'),
        raw_call(FAST, None),
        raw_call(FAST, "[]"),
        raw_call(FAST, '{"query": "\\ud800"}'),
        calls(FAST, query=" "),
        calls(FAST, query="医" * 3000),
        calls(FAST, query="医疗险", max_price="cheap"),
        calls("delete_products"),
    ],
)
async def test_a_call_that_cannot_be_run_is_explained_to_the_model(model_suite, provider, by_rules, call):
    provider.plays(call, call, call)

    assert reply_of(await checked_turn(model_suite, MESSAGE)) == by_rules
    assert "error" in provider.tool_result(1)
    assert isinstance(json.loads(provider.requests[1]["messages"][-2]["tool_calls"][0]["function"]["arguments"]), dict)


async def test_arguments_may_be_an_object_with_nulls_and_invented_fields(model_suite, provider):
    provider.plays(
        raw_call(FAST, {"query": "医疗险", "category": "", "max_price": None, "colour": "red"}), says("先看看。")
    )
    assert "先看看。" in (await checked_turn(model_suite, MESSAGE)).last["message"]


async def test_reasoning_is_sent_back_and_traced_but_never_shown(model_suite, provider):
    provider.plays(
        raw_call(FAST, {"query": "医疗险"}, reasoning_content="暗自思量"), says("<think>再三思量</think>先看看。")
    )

    turn = await checked_turn(model_suite, MESSAGE)

    assert provider.requests[1]["messages"][-2]["reasoning_content"] == "暗自思量"
    assert "暗自思量" in await notes_of(model_suite, turn)
    assert "先看看。" in turn.last["message"]
    assert "思量" not in json.dumps(turn.events, ensure_ascii=False)


async def test_requests_force_nothing_and_carry_the_operators_options(start_suite, provider):
    own = await start_suite(model="scripted", model_max_tokens=77, model_extra_body={"enable_thinking": False})
    provider.plays(says("好。"))

    await checked_turn(own, MESSAGE)

    [request] = provider.requests
    assert request.keys() == {"model", "messages", "tools", "max_tokens", "enable_thinking"}
    assert request["max_tokens"] == 77
    assert "$ref" not in json.dumps(request)
    assert "医疗险" in request["tools"][0]["function"]["parameters"]["properties"]["category"]["enum"]


@pytest.mark.parametrize("stall", [hangs, drips])
async def test_a_stalled_server_is_left_when_the_budget_is_spent(start_suite, provider, by_rules, stall):
    own = await start_suite(model="scripted", model_budget_seconds=0.7)
    provider.plays(stall)

    assert reply_of(await checked_turn(own, MESSAGE)) == by_rules
    await asyncio.wait_for(provider.abandoned.wait(), 5)


async def test_the_model_leaves_the_rules_time_within_the_runs_own_limit(start_suite, provider, by_rules):
    own = await start_suite(model="scripted", run_timeout_seconds=RULES_SECONDS + 0.7)
    provider.plays(hangs)
    assert reply_of(await checked_turn(own, MESSAGE)) == by_rules


async def test_a_server_that_is_down_costs_only_the_model(start_suite, provider, by_rules, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    assert reply_of(await checked_turn(await start_suite(model="scripted"), MESSAGE)) == by_rules


@pytest.mark.parametrize("before", [[], [calls("search_products_deep", query="医疗险")]], ids=["host", "planner"])
async def test_cancelling_a_run_stops_the_call(model_suite, provider, before):
    waiting = asyncio.Event()

    async def waits(request, writer):
        waiting.set()
        await hangs(request, writer)

    provider.plays(*before, waits)
    accepted = await model_suite.http.start(MESSAGE, channel=fresh_id())
    await waiting.wait()

    await model_suite.http.post(f"/agent/runs/{accepted['agentRunId']}/cancel")

    await asyncio.wait_for(provider.abandoned.wait(), 5)
    assert (await model_suite.http.follow(accepted)).last["code"] == "cancelled"


async def test_calls_and_tokens_are_counted(model_suite, provider):
    def counts():
        made = REGISTRY.get_sample_value("huojia_model_calls_total", {"purpose": "decide", "result": "ok"})
        read = REGISTRY.get_sample_value("huojia_model_tokens_total", {"purpose": "decide", "direction": "input"})
        return made or 0, read or 0

    made, read = counts()
    provider.plays(says("好。"))
    await checked_turn(model_suite, MESSAGE)
    assert counts() == (made + 1, read + 11)


@pytest.mark.parametrize("before", [[], [calls(FAST, query="医疗险")]], ids=["deciding", "phrasing"])
async def test_a_server_that_keeps_hanging_is_no_longer_waited_for(start_suite, provider, by_rules, before):
    own = await start_suite(model="scripted", model_budget_seconds=2)  # Half of it is left even after a pause.
    provider.plays(*before, hangs, *before, hangs, *before, *before)

    for _ in range(4):
        assert reply_of(await checked_turn(own, MESSAGE)) == by_rules
    assert not provider.unexpected


async def test_a_server_that_hung_is_used_again_once_it_answers(start_suite, provider, monkeypatch):
    monkeypatch.setattr("huojia.chat._REST_SECONDS", 0)
    own = await start_suite(model="scripted", model_budget_seconds=0.7)
    provider.plays(hangs, hangs, calls(FAST, query="医疗险"), says("先看看。"))

    turns = [await checked_turn(own, MESSAGE) for _ in range(3)]
    assert "先看看。" in turns[-1].last["message"]


async def test_a_key_that_no_header_can_carry_is_refused_at_the_start(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "…")
    with pytest.raises(SetupError, match="OPENAI_API_KEY"):
        open_provider()


@pytest.mark.parametrize("url", ["", "localhost:11434/v1", "http://127.0.0.1:port/v1", "http://127.0.0.1:99999/v1"])
def test_an_address_that_no_call_could_reach_is_refused_at_the_start(monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    with pytest.raises(SetupError, match="OPENAI_BASE_URL must be"):
        open_provider()


async def test_a_model_on_this_machine_is_not_called_through_a_proxy(provider, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    provider.plays(says("先看看。"))

    async with open_chat(Settings(model="scripted")) as chat:
        assert (await chat.complete("phrase", [], [], seconds=5)).text == "先看看。"
