"""One turn: understand the message, use the ability that it calls for, and reply."""

from dataclasses import dataclass

from host_agent import events, metrics
from host_agent.conversation import is_rewrite, remembered
from host_agent.event_writer import EventWriter
from host_agent.reply import reply_to
from host_agent.routing import Ability, ability_for, intent_of
from host_agent.search_client import SearchClient
from huojia.domain.wording import Wordings
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import StartRunRequest
from huojia.v1.need_pb2 import Conversation
from huojia.v1.product_search_pb2 import ShelfOptions
from huojia.v1.product_search_pb2_grpc import ProductSearchStub


@dataclass(frozen=True, slots=True)
class Turn:
    run_id: str
    request: StartRunRequest
    conversation: Conversation
    clicked: bool
    writer: EventWriter


class Agent:
    def __init__(self, search: ProductSearchStub, wordings: Wordings) -> None:
        self._search = search
        self._wordings = wordings

    async def answer(self, turn: Turn) -> tuple[AgentEvent, Conversation | None]:
        """The `agent:done` event, and what the session should now remember."""
        options = ShelfOptions(channel=turn.request.channel, max_cards=turn.request.max_cards, agent_run_id=turn.run_id)
        search = SearchClient(self._search, options, turn.writer)
        need = await search.understand(turn.request.message, turn.conversation)
        say = self._wordings[need.language]
        intent, ability = intent_of(need), ability_for(need)
        turn.writer.add(events.classified(intent, ability is Ability.DEEP, say))
        metrics.INTENTS.labels(events.intent_word(intent)).inc()
        if is_rewrite(turn.conversation, need) and not turn.clicked:
            metrics.QUERY_REWRITES.inc()
        if ability is None:
            return events.done(reply_to(need, None, say), say), None
        result = await search.use(ability, need, say)
        turn.writer.add(events.shelf_ready(result, say))
        return events.done(reply_to(need, result, say), say), remembered(turn.conversation, need, result)
