"""One turn: understand the message, use the ability that it calls for, and reply."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from host_agent import events, metrics
from host_agent.conversation import is_rewrite, remembered
from host_agent.event_writer import EventWriter
from host_agent.reply import reply_to
from host_agent.search_client import SearchClient
from huojia.domain.wording import Wordings
from huojia.v1.events_pb2 import AgentEvent
from huojia.v1.host_agent_pb2 import StartRunRequest
from huojia.v1.need_pb2 import Conversation, Need
from huojia.v1.product_search_pb2 import ShelfOptions
from huojia.v1.product_search_pb2_grpc import ProductSearchStub
from huojia.v1.shelf_pb2 import ProductShelfResult

if TYPE_CHECKING:
    from host_agent.model.loop import ToolLoop


@dataclass(frozen=True, slots=True)
class Turn:
    run_id: str
    request: StartRunRequest
    conversation: Conversation
    clicked: bool
    writer: EventWriter


@dataclass(frozen=True, slots=True)
class Answer:
    need: Need
    result: ProductShelfResult | None
    phrased: str = ""  # A model's words, already checked.


class Agent:
    def __init__(
        self, search: ProductSearchStub, wordings: Wordings, model: "ToolLoop | None", in_one_call: bool
    ) -> None:
        self._search = search
        self._wordings = wordings
        self._model = model
        self._in_one_call = in_one_call

    async def answer(self, turn: Turn) -> tuple[AgentEvent, Conversation | None]:
        """The `agent:done` event, and what the session should now remember."""
        answer = await self._work_out(turn)
        need, result, say = answer.need, answer.result, self._wordings[answer.need.language]
        if is_rewrite(turn.conversation, need) and not turn.clicked:
            metrics.QUERY_REWRITES.inc()
        ending = events.done(reply_to(need, result, say, answer.phrased), say)
        return ending, remembered(turn.conversation, need, result)

    async def _work_out(self, turn: Turn) -> Answer:
        options = ShelfOptions(channel=turn.request.channel, max_cards=turn.request.max_cards, agent_run_id=turn.run_id)
        search = SearchClient(self._search, options, turn.writer)
        need = await search.understand(turn.request.message, turn.conversation, answering=self._in_one_call)
        if self._model and self._model.is_needed(turn, need):
            return await self._model.answer(turn, need, search)
        return Answer(need, await search.by_rules(need, self._wordings[need.language]))
