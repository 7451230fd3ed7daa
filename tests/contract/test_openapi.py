"""The OpenAPI document describes what the edge really sends."""

import pytest
from jsonschema import Draft202012Validator

from shelf_gateway.catalog_source import CatalogSource
from tests.support.client import fresh_id
from tests.support.faults import Faults
from tests.support.suite import ADMIN


@pytest.fixture(scope="module")
async def document(suite):
    return (await suite.http.get("/openapi.json")).json()


def validator(document, schema):
    """Stricter than the document, so that a field that it does not describe is an error too."""
    return Draft202012Validator(schema | {"unevaluatedProperties": False, "components": document["components"]})


async def test_real_events_of_every_type_match_their_schemas(suite, document, monkeypatch):
    channel = fresh_id()
    messages = ["好医保长期医疗", "好医保长期医疗", "给全家买保险", "好医保长期医疗和好医保0免赔有什么区别"]
    turns = [await suite.turn(message, channel=channel) for message in messages]
    Faults(monkeypatch).fail(CatalogSource, "statuses")
    events = [event for turn in (*turns, await suite.turn(messages[0])) for event in turn.events]
    schema = validator(document, document["components"]["schemas"]["Frame"]["properties"]["data"]["contentSchema"])

    for event in events:
        schema.validate(event)

    assert len({event["type"] for event in events}) == len(document["components"]["schemas"]["AgentEvent"]["oneOf"])
    assert "comparison" in turns[-1].last
    assert not schema.is_valid(turns[0].last | {"cards": [{"prodNo": "D001"}]})


async def test_real_responses_match_their_schemas(suite, document):
    session = fresh_id()
    run = (await suite.turn("好医保长期医疗", session)).run_id
    calls = [
        ("post", "/agent/sessions/{sessionId}/messages", "202", {"message": "换一批"}),
        ("post", "/agent/sessions/{sessionId}/messages", "4XX", {}),
        ("get", "/agent/sessions/{sessionId}", "200", None),
        ("get", "/agent/runs/{id}", "200", None),
        ("post", "/agent/runs/{id}/cancel", "200", None),
        ("get", "/agent/profile", "200", None),
        ("put", "/admin/products/{prodNo}/shelf", "200", {"onSale": True}),
    ]

    for method, route, status, body in calls:
        path = route.format(sessionId=session, id=run, prodNo="D001")
        response = await suite.http.request(method, path, json=body, headers=ADMIN)
        [content] = document["paths"][route][method]["responses"][status]["content"].values()
        validator(document, content["schema"]).validate(response.json())
