"""Protobuf messages as the JSON that the HTTP interface promises.

protobuf's own json_format writes enums by their constant names, and takes longer over a shelf than the search does.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message

from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import Run, RunStatus

Json = dict[str, Any]


def to_json(message: Message) -> Json:
    """camelCase keys and lower-case enums, with zeros and empty lists. Only a field that is unset is left out."""
    return _writer(message.DESCRIPTOR)(message)


def event_type(kind: str) -> str:
    return kind.replace("_", ":", 1)


def event_json(event: AgentEvent) -> Json:
    kind = event.WhichOneof("kind") or ""
    return {"type": event_type(kind), "agentRunId": event.agent_run_id, "text": event.text} | to_json(
        getattr(event, kind)
    )


def run_json(run: Run) -> Json:
    status = enum_words(RunStatus.DESCRIPTOR)[run.status]
    ending = event_json(run.terminal_event) if run.HasField("terminal_event") else {}
    return {"agentRunId": run.agent_run_id, "status": status, "userMessage": run.user_message} | ending


@cache
def enum_words(enum: EnumDescriptor) -> dict[int, str]:
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    return {value.number: value.name.removeprefix(prefix).lower() for value in enum.values}


@cache
def _writer(message_type: Descriptor) -> Callable[[Any], Json]:
    fields = [(field.json_name, field.name, field.has_presence, _converter(field)) for field in message_type.fields]

    def write(message: Any) -> Json:
        return {
            key: convert(getattr(message, name)) if convert else getattr(message, name)
            for key, name, optional, convert in fields
            if not optional or message.HasField(name)
        }

    return write


def _converter(field: FieldDescriptor) -> Callable[[Any], Any] | None:
    if field.message_type and field.message_type.GetOptions().map_entry:
        return dict
    one: Callable[[Any], Any] | None = None
    if field.message_type:
        one = _writer(field.message_type)
    elif field.enum_type:
        one = enum_words(field.enum_type).get
    if not field.is_repeated:
        return one
    return (lambda items: [one(item) for item in items]) if one else (lambda items: items[:])
