"""One run's calls to product_search, reported as events as they go."""

from collections.abc import Iterable, Sequence
from contextlib import aclosing

from host_agent import events, metrics
from host_agent.event_writer import EventWriter
from huojia.abilities import Ability, ability_for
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
        self._is_classified = False

    async def understand(self, text: str, conversation: Conversation | None = None, *, answering: bool = False) -> Need:
        """With `answering`, the need is answered in the same call, and `use` then finds its result waiting."""
        options = self._options if answering else None
        request = pb.UnderstandRequest(text=text, conversation=conversation, answer_with=options)
        self._answered = await call(self._stub.Understand, request, _CALL_SECONDS)
        return self._answered.need

    async def categories(self) -> Sequence[str]:
        return (await call(self._stub.DescribeCatalog, pb.DescribeCatalogRequest(), _CALL_SECONDS)).product_types

    async def by_rules(
        self, need: Need, say: Wording, deep_seconds: float = _CALL_SECONDS
    ) -> ProductShelfResult | None:
        """Uses the ability that the need calls for, if any, and shows its shelf."""
        ability = ability_for(need)
        if ability is None:
            self.classify(need, None, say)
            return None
        result = await self.use(ability, need, say, deep_seconds)
        self.show(result, say)
        return result

    def classify(self, need: Need, ability: Ability | None, say: Wording) -> None:
        """A run has one intent, however often it searches."""
        if not self._is_classified:
            self._is_classified = True
            intent = events.intent_of(need)
            self._writer.add(events.classified(intent, ability is Ability.DEEP, say))
            metrics.INTENTS.labels(events.intent_word(intent)).inc()

    async def use(self, ability: Ability, need: Need, say: Wording, deep_seconds: float) -> ProductShelfResult:
        """`deep_seconds` is the deep graph's deadline, which also bounds its planner's time with a model."""
        self.classify(need, ability, say)
        self._writer.add(events.graph_started(say) if ability is Ability.DEEP else events.tool_started(ability, say))
        answered, self._answered = self._answered, pb.UnderstandResponse()
        if answered.HasField("result") and answered.need == need:
            self._report(answered.steps, say)
            result = answered.result
        elif ability is Ability.DEEP:
            result = await self._deep(need, say, deep_seconds)
        else:
            steps, result = await self._tool(ability, need)
            self._report(steps, say)
        if result.outcome == OUTCOME_UNAVAILABLE:
            raise UnavailableError("the shelf could not be read")
        return result

    def show(self, result: ProductShelfResult, say: Wording) -> None:
        self._writer.add(events.shelf_ready(result, say))

    async def _tool(self, ability: Ability, need: Need) -> tuple[Iterable[pb.SearchStep], ProductShelfResult]:
        if ability is Ability.FAST:
            search = pb.FastSearchProductsRequest(need=need, options=self._options)
            found = await call(self._stub.FastSearchProducts, search, _CALL_SECONDS)
            return found.steps, found.result
        question = pb.DescribeProductsRequest(need=need, options=self._options)
        described = await call(self._stub.DescribeProducts, question, _CALL_SECONDS)
        return described.steps, described.result

    async def _deep(self, need: Need, say: Wording, seconds: float) -> ProductShelfResult:
        request = pb.SearchProductsDeepRequest(need=need, options=self._options)
        result = ProductShelfResult(outcome=OUTCOME_UNAVAILABLE)
        async with aclosing(stream(self._stub.SearchProductsDeep, request, seconds)) as progress:
            async for response in progress:
                self._report(response.steps, say)
                if response.HasField("result"):
                    result = response.result
        return result

    def _report(self, steps: Iterable[pb.SearchStep], say: Wording) -> None:
        self._writer.add(*(events.of_step(step, say) for step in steps))
