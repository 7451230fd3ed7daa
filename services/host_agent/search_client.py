"""One run's calls to product_search, reported as events as they go."""

from collections.abc import Iterable
from contextlib import aclosing

from host_agent import events
from host_agent.event_writer import EventWriter
from host_agent.routing import Ability
from huojia.domain.wording import Wording
from huojia.errors import UnavailableError
from huojia.rpc.client import call, stream
from huojia.v1 import product_search_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Need
from huojia.v1.product_search_pb2_grpc import ProductSearchStub
from huojia.v1.shelf_pb2 import OUTCOME_UNAVAILABLE, ProductShelfResult

_CALL_SECONDS = 30


class SearchClient:
    def __init__(self, stub: ProductSearchStub, options: pb.ShelfOptions, writer: EventWriter) -> None:
        self._stub = stub
        self._options = options
        self._writer = writer
        self._answered = pb.UnderstandResponse()

    async def understand(self, text: str, conversation: Conversation) -> Need:
        """A simple need is answered in the same call, and `use` then finds its result waiting."""
        request = pb.UnderstandRequest(text=text, conversation=conversation, answer_with=self._options)
        self._answered = await call(self._stub.Understand, request, _CALL_SECONDS)
        return self._answered.need

    async def use(self, ability: Ability, need: Need, say: Wording) -> ProductShelfResult:
        self._writer.add(events.graph_started(say) if ability is Ability.DEEP else events.tool_started(ability, say))
        if ability is Ability.DEEP:
            result = await self._deep(need, say)
        else:
            steps, result = await self._tool(ability, need)
            self._report(steps, say)
        if result.outcome == OUTCOME_UNAVAILABLE:
            raise UnavailableError("the shelf could not be read")
        return result

    async def _tool(self, ability: Ability, need: Need) -> tuple[Iterable[pb.SearchStep], ProductShelfResult]:
        answered, self._answered = self._answered, pb.UnderstandResponse()
        if answered.HasField("result") and answered.need == need:
            return answered.steps, answered.result
        if ability is Ability.FAST:
            search = pb.FastSearchProductsRequest(need=need, options=self._options)
            found = await call(self._stub.FastSearchProducts, search, _CALL_SECONDS)
            return found.steps, found.result
        question = pb.DescribeProductsRequest(need=need, options=self._options)
        described = await call(self._stub.DescribeProducts, question, _CALL_SECONDS)
        return described.steps, described.result

    async def _deep(self, need: Need, say: Wording) -> ProductShelfResult:
        request = pb.SearchProductsDeepRequest(need=need, options=self._options)
        result = ProductShelfResult(outcome=OUTCOME_UNAVAILABLE)
        async with aclosing(stream(self._stub.SearchProductsDeep, request, _CALL_SECONDS)) as progress:
            async for response in progress:
                self._report(response.steps, say)
                if response.HasField("result"):
                    result = response.result
        return result

    def _report(self, steps: Iterable[pb.SearchStep], say: Wording) -> None:
        self._writer.add(*(events.of_step(step, say) for step in steps))
