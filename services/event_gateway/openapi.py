"""The parts of the OpenAPI document that come from the protos."""

from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from event_gateway import problems, sse
from huojia.json_form import Json, enum_words, event_type
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import GetProfileResponse, RunStatus

_TEXT = {"type": "string"}
_SCALARS = {
    FieldDescriptor.TYPE_STRING: "string",
    FieldDescriptor.TYPE_BOOL: "boolean",
    FieldDescriptor.TYPE_INT32: "integer",
    FieldDescriptor.TYPE_DOUBLE: "number",
}


def returns(schema: str, status: int = 200) -> dict[int | str, Json]:
    media_type = sse.MEDIA_TYPE if schema == "Frame" else "application/json"
    return {status: {"description": schema, "content": {media_type: {"schema": _ref(schema)}}}}


PROBLEMS: dict[int | str, Json] = {
    status: {
        "description": "A problem",
        "content": {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
    }
    for status in ("4XX", "5XX")
}


def with_payloads(document: Json) -> Json:
    schemas: Json = document.setdefault("components", {}).setdefault("schemas", {})
    events = {}
    for kind in AgentEvent.DESCRIPTOR.oneofs_by_name["kind"].fields:
        assert kind.message_type
        name = "".join(map(str.title, kind.name.split("_"))) + "Event"
        envelope = {"type": {"const": event_type(kind.name)}, "agentRunId": _TEXT, "text": _TEXT}
        schemas[name] = _of_message(kind.message_type, schemas, envelope)
        events[kind.name] = _ref(name)
    status = {"enum": list(enum_words(RunStatus.DESCRIPTOR).values())[1:]}
    run = _object({"agentRunId": _TEXT, "status": status, "userMessage": _TEXT, "eventsUrl": _TEXT})
    endings = [_object({"status": {"const": "running"}}), events["agent_done"], events["agent_error"]]
    schemas |= {
        "AgentEvent": {"description": "The data of one SSE frame", "oneOf": list(events.values())},
        "Frame": _object(
            {
                "id": _TEXT,
                "event": _TEXT,
                "data": _TEXT | {"contentMediaType": "application/json", "contentSchema": _ref("AgentEvent")},
            }
        ),
        "Accepted": _object({"agentRunId": _TEXT, "eventsUrl": _TEXT}),
        "Run": run | {"anyOf": endings},
        "Session": _object({"sessionId": _TEXT, "runs": {"type": "array", "items": _ref("Run")}}),
        "Profile": _of_message(GetProfileResponse.DESCRIPTOR, schemas, {}),
        "ShelfState": _object({"prodNo": _TEXT, "onSale": {"type": "boolean"}, "status": _TEXT}),
        "Problem": _object(
            {
                "type": _TEXT,
                "title": _TEXT,
                "status": {"type": "integer"},
                "detail": _TEXT,
                "code": _TEXT,
                "retryable": {"type": "boolean"},
            }
        ),
    }
    document["components"]["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{}, {"bearer": []}]
    return document


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _object(properties: Json, optional: frozenset[str] = frozenset()) -> Json:
    return {"type": "object", "properties": properties, "required": [key for key in properties if key not in optional]}


def _of_message(message: Descriptor, schemas: Json, envelope: Json) -> Json:
    properties = {field.json_name: _of_field(field, schemas) for field in message.fields}
    return _object(envelope | properties, frozenset(field.json_name for field in message.fields if field.has_presence))


def _of_field(field: FieldDescriptor, schemas: Json) -> Json:
    one: dict[str, Any]
    if field.message_type and field.message_type.GetOptions().map_entry:
        return {"type": "object", "additionalProperties": _TEXT}
    if field.message_type:
        schemas[field.message_type.name] = _of_message(field.message_type, schemas, {})
        one = _ref(field.message_type.name)
    elif field.enum_type:
        one = {"type": "string", "enum": list(enum_words(field.enum_type).values())[1:]}
    else:
        one = {"type": _SCALARS[field.type]}
    return {"type": "array", "items": one} if field.is_repeated else one
