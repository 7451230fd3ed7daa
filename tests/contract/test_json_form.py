"""The JSON that frontends read."""

import pytest

from huojia.json_form import event_json, to_json
from huojia.v1 import events_pb2, shelf_pb2
from huojia.v1.events_pb2 import AgentEvent

EVENT_FIELDS = {
    "agent:accepted": "",
    "intent:classified": "intent complexity",
    "tool:started": "tool",
    "subgraph:started": "graph",
    "product:cache_hit": "cacheHitType",
    "product:cache_miss": "cacheHitType",
    "product:search_planned": "searchTasks",
    "product:search_started": "searchBackend",
    "product:candidates_found": "candidateCount hitTags",
    "product:filtered": "beforeCount afterCount",
    "product:dossiers_loaded": "loadedCount",
    "product:shelf_ready": "shelfCount shelfCards confirmNeeded",
    "product:error": "code",
    "agent:done": "message cards confirmNeeded appliedConditions unappliedConditions",
    "agent:error": "code message retryable",
}


def test_every_event_is_a_flat_object_with_all_its_fields_even_when_they_are_empty():
    kinds = AgentEvent.DESCRIPTOR.oneofs_by_name["kind"].fields
    events = [event_json(AgentEvent(**{kind.name: {}})) for kind in kinds]

    assert {event["type"]: set(event) for event in events} == {
        name: {"type", "agentRunId", "text", *fields.split()} for name, fields in EVENT_FIELDS.items()
    }


def test_zero_counts_and_empty_lists_are_sent():
    assert event_json(AgentEvent(agent_run_id="r", text="t", product_candidates_found={})) == {
        "type": "product:candidates_found",
        "agentRunId": "r",
        "text": "t",
        "candidateCount": 0,
        "hitTags": [],
    }


@pytest.mark.parametrize(
    ("message", "field", "words"),
    [
        (events_pb2.IntentClassified, "intent", ["product_lookup", "product_search", "compare_or_qa", "off_topic"]),
        (events_pb2.IntentClassified, "complexity", ["simple", "complex"]),
        (events_pb2.CacheLookup, "cache_hit_type", ["none", "exact", "semantic"]),
        (shelf_pb2.SearchTask, "task_type", ["product", "underwriting", "budget", "benefit"]),
        (shelf_pb2.ProductShelfResult, "source", ["fast_tool", "deep_graph"]),
        (shelf_pb2.ProductShelfResult, "outcome", ["found", "empty", "unavailable"]),
    ],
)
def test_enum_values_are_lower_case_words(message, field, words):
    described = message.DESCRIPTOR.fields_by_name[field]
    numbers = [value.number for value in described.enum_type.values[1:]]

    assert [to_json(message(**{field: number}))[described.json_name] for number in numbers] == words


def test_card_has_its_fields_and_a_price_only_when_one_is_known():
    always = "prodNo productName tags candidateReason riskNote confirmNeeded rankScore dossierSource companyName"
    always += " productType priceRangeText want url imageUrl"

    assert set(always.split()) <= to_json(shelf_pb2.ShelfCard()).keys()
    assert "price" not in to_json(shelf_pb2.ShelfCard())
    assert to_json(shelf_pb2.ShelfCard(price=0))["price"] == 0
