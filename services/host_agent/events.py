"""The adapter from what a turn does to the business events that a frontend sees."""

from huojia.domain.wording import Wording
from huojia.json_form import enum_words
from huojia.v1 import events_pb2 as pb
from huojia.v1 import need_pb2
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.need_pb2 import Need
from huojia.v1.product_search_pb2 import SearchStep
from huojia.v1.shelf_pb2 import CACHE_HIT_TYPE_NONE, ProductShelfResult

_RETRYABLE = {"unavailable", "timeout", "interrupted"}


def accepted(run_id: str, say: Wording) -> AgentEvent:
    return AgentEvent(agent_run_id=run_id, text=say("accepted"), agent_accepted=pb.AgentAccepted())


def intent_of(need: Need) -> pb.Intent.ValueType:
    return {
        need_pb2.ASK_LOOKUP: pb.INTENT_PRODUCT_LOOKUP,
        need_pb2.ASK_SEARCH: pb.INTENT_PRODUCT_SEARCH,
        need_pb2.ASK_OFF_TOPIC: pb.INTENT_OFF_TOPIC,
    }.get(need.ask, pb.INTENT_COMPARE_OR_QA)


def intent_word(intent: pb.Intent.ValueType) -> str:
    return enum_words(pb.Intent.DESCRIPTOR)[intent]


def classified(intent: pb.Intent.ValueType, is_complex: bool, say: Wording) -> AgentEvent:
    route = pb.IntentClassified(intent=intent, complexity=pb.COMPLEXITY_COMPLEX if is_complex else pb.COMPLEXITY_SIMPLE)
    return AgentEvent(text=say(f"intent_{intent_word(intent)}"), intent_classified=route)


def tool_started(tool: str, say: Wording) -> AgentEvent:
    return AgentEvent(text=say("tool_started"), tool_started=pb.ToolStarted(tool=tool))


def graph_started(say: Wording) -> AgentEvent:
    return AgentEvent(text=say("subgraph_started"), subgraph_started=pb.SubgraphStarted(graph="ProductSearchGraph"))


def of_step(step: SearchStep, say: Wording) -> AgentEvent:
    match step.WhichOneof("kind"):
        case "cache_lookup" if step.cache_lookup.cache_hit_type == CACHE_HIT_TYPE_NONE:
            return AgentEvent(text=say("cache_miss"), product_cache_miss=step.cache_lookup)
        case "cache_lookup":
            return AgentEvent(text=say("cache_hit"), product_cache_hit=step.cache_lookup)
        case "search_planned":
            text = say("search_planned", count=len(step.search_planned.search_tasks))
            return AgentEvent(text=text, product_search_planned=step.search_planned)
        case "search_started":
            return AgentEvent(text=say("search_started"), product_search_started=step.search_started)
        case "candidates_found":
            text = say("candidates_found", count=step.candidates_found.candidate_count)
            return AgentEvent(text=text, product_candidates_found=step.candidates_found)
        case "filtered":
            text = say("filtered", before=step.filtered.before_count, after=step.filtered.after_count)
            return AgentEvent(text=text, product_filtered=step.filtered)
        case _:
            text = say("dossiers_loaded", count=step.dossiers_loaded.loaded_count)
            return AgentEvent(text=text, product_dossiers_loaded=step.dossiers_loaded)


def shelf_ready(result: ProductShelfResult, say: Wording) -> AgentEvent:
    count = len(result.shelf_cards)
    shelf = pb.ShelfReady(shelf_count=count, shelf_cards=result.shelf_cards, confirm_needed=result.confirm_needed)
    return AgentEvent(text=say("shelf_ready", count=count), product_shelf_ready=shelf)


def product_error(code: str, say: Wording) -> AgentEvent:
    return AgentEvent(text=say("product_error"), product_error=pb.ProductError(code=code))


def done(reply: pb.AgentDone, say: Wording) -> AgentEvent:
    return AgentEvent(text=say("done"), agent_done=reply)


def failed(run_id: str, code: str, say: Wording) -> AgentEvent:
    message = say(f"error_{code}")
    error = pb.AgentError(code=code, message=message, retryable=code in _RETRYABLE)
    return AgentEvent(agent_run_id=run_id, text=message, agent_error=error)
