"""Talks to the operator's chat model within a time limit. Whatever goes wrong with it is a ModelError."""

import asyncio
import json
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, Field, NonNegativeInt

from huojia.breaker import Breaker
from huojia.errors import HuojiaError
from huojia.json_form import Json
from huojia.provider import MODEL_CALLS, MODEL_TOKENS, open_provider
from huojia.rpc.client import seconds_left
from huojia.settings import Settings
from huojia.tracing import span

if TYPE_CHECKING:
    from openai import AsyncOpenAI

MOST_ROUNDS = 3
# Kept back from a caller's deadline, so that the rules can still answer. The host sets the planner's time through it.
RULES_SECONDS = 5
_SHORTEST_CALL_SECONDS = 0.1
_SLOW_FAILURES_TO_REST = 2
_REST_SECONDS = 30
_NOTE_CHARACTERS = 500
_THINKING = re.compile(r"\A.*</think>", re.DOTALL)


class ModelError(HuojiaError):
    """It names the kind of fault only, since a provider's own message may quote the user."""


class Function(BaseModel):
    name: str
    arguments: Any = None  # JSON text by the standard, but some servers send an object.

    @property
    def json_arguments(self) -> str:
        return self.arguments if isinstance(self.arguments, str) else _dumps(self.arguments)


class ToolCall(BaseModel):
    id: str | None = None
    function: Function


class Message(BaseModel):
    content: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None

    @property
    def text(self) -> str:
        """Some servers leave the model's reasoning at the start of its answer."""
        return _THINKING.sub("", self.content or "").strip()

    @property
    def call(self) -> Function | None:
        """A round runs one tool, so the first call is the only one."""
        return self.tool_calls[0].function if self.tool_calls else None


class _Choice(BaseModel):
    message: Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Completion(BaseModel):
    choices: Annotated[list[_Choice], Field(min_length=1)]
    usage: _Usage | None = None


class Chat:
    def __init__(self, client: "AsyncOpenAI", settings: Settings) -> None:
        self._create = client.chat.completions.with_raw_response.create
        # Some models refuse `max_tokens`, and most other servers know no other name for it.
        limit = (
            {} if "max_completion_tokens" in settings.model_extra_body else {"max_tokens": settings.model_max_tokens}
        )
        self._options: Json = {"model": settings.model, "extra_body": settings.model_extra_body, **limit}
        self._slow_seconds = min(1, settings.model_budget_seconds / 2)
        # By purpose, or quick decisions would hide that every reply hangs.
        self._breakers: dict[str, Breaker] = defaultdict(
            lambda: Breaker("model", failures=_SLOW_FAILURES_TO_REST, rest_seconds=_REST_SECONDS)
        )

    async def complete(self, purpose: str, messages: Sequence[Json], tools: Sequence[Json], seconds: float) -> Message:
        breaker, started = self._breakers[purpose], time.monotonic()
        if not breaker.admits():
            MODEL_CALLS.labels(purpose, "skipped").inc()
            raise ModelError("the model keeps failing slowly, and was not called")
        try:
            message = await self._call(purpose, messages, tools, seconds)
        except ModelError:
            if time.monotonic() - started >= self._slow_seconds:  # A quick failure costs the next turn no wait.
                breaker.failed()
            raise
        breaker.answered()
        return message

    async def _call(self, purpose: str, messages: Sequence[Json], tools: Sequence[Json], seconds: float) -> Message:
        from openai import APIError, APIStatusError

        result = "cancelled"
        try:
            with span(f"model {purpose}"):
                # The client's own timeout is per read, which a server that drips whitespace never trips.
                async with asyncio.timeout(seconds):
                    response = await self._create(**self._options, messages=messages, **_offering(tools))  # type: ignore[arg-type]
            completion = _Completion.model_validate_json(response.content)
            _count_tokens(purpose, completion.usage or _Usage())
            result = "cut_off" if completion.choices[0].finish_reason in ("length", "content_filter") else "ok"
        except TimeoutError:
            result = "timeout"
        except APIError as error:
            result = f"http_{error.status_code}" if isinstance(error, APIStatusError) else "unreachable"
        except Exception:  # Not only ours: the client lets out whatever decoding an error's body raises.
            result = "malformed"
        finally:
            MODEL_CALLS.labels(purpose, result).inc()
        if result != "ok":
            raise ModelError(f"the model call failed: {result}")
        return completion.choices[0].message


class Dialogue:
    """The messages of one turn or one plan. All of its calls share `seconds`, and add what was chosen to `notes`."""

    def __init__(self, chat: Chat, instructions: str, message: str, seconds: float) -> None:
        self._chat = chat
        self._messages: list[Json] = [{"role": "system", "content": instructions}, {"role": "user", "content": message}]
        self._ends = time.monotonic() + seconds_left(seconds + RULES_SECONDS) - RULES_SECONDS
        self.notes: list[str] = []

    @property
    def seconds_left(self) -> float:
        return max(0, self._ends - time.monotonic())

    async def ask(self, purpose: str, tools: Sequence[Json] = ()) -> Message:
        if self.seconds_left < _SHORTEST_CALL_SECONDS:
            raise ModelError("the time for the model is spent")
        message = await self._chat.complete(purpose, self._messages, tools, self.seconds_left)
        if message.reasoning_content:
            self.note(f"reasoned: {message.reasoning_content}")
        if message.call:
            self.note(f"called {message.call.name} {message.call.json_arguments}")
        return message

    def answer(self, message: Message, result: Json) -> None:
        """Adds the model's tool call, and what the tool gave."""
        call = (message.tool_calls or [])[0]
        call_id = call.id or f"call_{len(self._messages)}"
        function = {"name": call.function.name, "arguments": _an_object(call.function.json_arguments)}
        # DeepSeek refuses a history that lacks the reasoning behind a call.
        echo = message.model_dump(include={"reasoning_content"}, exclude_none=True)
        echo["tool_calls"] = [{"id": call_id, "type": "function", "function": function}]
        self._messages.append({"role": "assistant", "content": message.text, **echo})
        self._messages.append({"role": "tool", "tool_call_id": call_id, "content": _dumps(result)})

    def note(self, text: str) -> None:
        self.notes.append(f"model: {' '.join(text[:_NOTE_CHARACTERS].split())}")


@asynccontextmanager
async def open_chat(settings: Settings) -> AsyncIterator[Chat]:
    async with open_provider() as client:
        yield Chat(client, settings)


def _count_tokens(purpose: str, usage: _Usage) -> None:
    MODEL_TOKENS.labels(purpose, "input").inc(usage.prompt_tokens or 0)
    MODEL_TOKENS.labels(purpose, "output").inc(usage.completion_tokens or 0)


def _offering(tools: Sequence[Json]) -> Json:
    """No choice is forced: some providers refuse `tool_choice`, and some ignore it."""
    return {"tools": tools} if tools else {}


def _an_object(arguments: str) -> str:
    """Servers parse the calls in a history, and refuse one that holds broken JSON."""
    try:
        return arguments if isinstance(json.loads(arguments), dict) else "{}"
    except (ValueError, RecursionError):
        return "{}"


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
