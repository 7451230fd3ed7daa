"""The ProductSearch service."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping

from huojia import keys, limits
from huojia.abilities import DESCRIBING, SEARCHING, Ability, ability_for
from huojia.background import Background
from huojia.catalog.live import LiveCatalog
from huojia.domain.wording import Wordings
from huojia.errors import DeadlineError, InvalidError, UnavailableError
from huojia.json_form import enum_words
from huojia.product_runs import persist_result
from huojia.rpc.client import call
from huojia.rpc.server import Context
from huojia.store import Store
from huojia.v1 import need_pb2, shelf_pb2
from huojia.v1 import product_search_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Need
from huojia.v1.product_search_pb2_grpc import ProductSearchServicer
from huojia.v1.shelf_gateway_pb2 import ReadShelfRequest
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from huojia.v1.shelf_pb2 import ProductShelfResult
from huojia.v1.trace_pb2 import ProductRun
from product_search import metrics
from product_search.index.snapshot import Snapshot
from product_search.search import Search
from product_search.understanding.parser import understand
from product_search.understanding.signals import SignalReader
from product_search.understanding.wants import MOST_WANTS

log = logging.getLogger(__name__)

Query = pb.FastSearchProductsRequest | pb.SearchProductsDeepRequest | pb.DescribeProductsRequest

_PROGRESS_SECONDS = 0.02
_MOST_NEED_BYTES = 100_000
_METRIC_SOURCES = {Ability.FAST: "fast_tool", Ability.DEEP: "deep_graph", Ability.DESCRIBE: "describe"}


class ProductSearch(ProductSearchServicer):
    def __init__(
        self,
        catalog: LiveCatalog[Snapshot],
        abilities: Mapping[Ability, Callable[[Search], Awaitable[ProductShelfResult]]],
        shelf: ShelfGatewayStub,
        store: Store,
        background: Background,
        is_demo: bool,
    ) -> None:
        self._catalog = catalog
        self._abilities = abilities
        self._shelf = shelf
        self._store = store
        self._background = background
        self._is_demo = is_demo
        self._wordings = Wordings(catalog.current.pack)
        self._signals = SignalReader(catalog.current.pack)

    async def Understand(self, request: pb.UnderstandRequest, context: Context) -> pb.UnderstandResponse:
        need = self._understand(request.text, request.conversation)
        ability = ability_for(need)
        if not (ability and request.HasField("answer_with")):
            return pb.UnderstandResponse(need=need)
        search = self._search(need, request.answer_with, ability)
        result = await self._run(ability, search)
        return pb.UnderstandResponse(need=need, steps=search.steps, result=result)

    async def FastSearchProducts(
        self, request: pb.FastSearchProductsRequest, context: Context
    ) -> pb.FastSearchProductsResponse:
        search = self._search(self._need_in(request, SEARCHING), request.options, Ability.FAST)
        result = await self._run(Ability.FAST, search)
        return pb.FastSearchProductsResponse(steps=search.steps, result=result)

    async def SearchProductsDeep(
        self, request: pb.SearchProductsDeepRequest, context: Context
    ) -> AsyncIterator[pb.SearchProductsDeepResponse]:
        """Steps that finish together travel together, since a message costs more than most steps do."""
        search = self._search(self._need_in(request, SEARCHING), request.options, Ability.DEEP)
        graph = asyncio.create_task(self._run(Ability.DEEP, search))
        sent = 0
        try:
            while not (await asyncio.wait([graph], timeout=_PROGRESS_SECONDS))[0]:
                if steps := search.steps[sent:]:
                    sent += len(steps)
                    yield pb.SearchProductsDeepResponse(steps=steps)
            yield pb.SearchProductsDeepResponse(steps=search.steps[sent:], result=graph.result())
        finally:
            graph.cancel()

    async def DescribeProducts(
        self, request: pb.DescribeProductsRequest, context: Context
    ) -> pb.DescribeProductsResponse:
        need = self._need_in(request, DESCRIBING)
        if not need.anchors:
            raise InvalidError("the question names no product")
        search = self._search(need, request.options, Ability.DESCRIBE)
        result = await self._run(Ability.DESCRIBE, search)
        return pb.DescribeProductsResponse(steps=search.steps, result=result)

    async def DescribeCatalog(self, request: pb.DescribeCatalogRequest, context: Context) -> pb.DescribeCatalogResponse:
        await call(self._shelf.ReadShelf, ReadShelfRequest(), within=2)
        snapshot = self._catalog.current
        return pb.DescribeCatalogResponse(
            version=snapshot.version,
            product_count=len(snapshot.prod_nos),
            product_types=snapshot.types,
            demo=self._is_demo,
        )

    def _understand(self, text: str, conversation: Conversation) -> Need:
        limits.checked_message(text)
        try:
            return understand(text, conversation, self._catalog.current, self._signals)
        except Exception:
            metrics.FALLBACKS.labels("understanding").inc()
            log.exception("A message could not be parsed; asking the user what they mean")
            return Need(ask=need_pb2.ASK_UNCLEAR, language=self._wordings.of(text).language)

    def _need_in(self, request: Query, asks: tuple[need_pb2.Ask.ValueType, ...]) -> Need:
        """Whatever the words call for, the caller has chosen the ability."""
        need = request.need if request.HasField("need") else self._understand(request.text, Conversation())
        if len(need.wants) > MOST_WANTS or need.ByteSize() > _MOST_NEED_BYTES or len(need.anchors) > limits.MAX_CARDS:
            raise InvalidError(
                f"a need takes at most {MOST_WANTS} wants, {limits.MAX_CARDS} anchors and {_MOST_NEED_BYTES} bytes"
            )
        if need.ask not in asks:
            need.ask = asks[0] if need.anchors else asks[1]
        if not need.wants:
            need.wants.add()
        return need

    def _search(self, need: Need, given: pb.ShelfOptions, ability: Ability) -> Search:
        options = pb.ShelfOptions(
            channel=limits.checked_channel(given.channel),
            max_cards=limits.checked_cards(given.max_cards),
            agent_run_id=given.agent_run_id and limits.checked_id("agent_run_id", given.agent_run_id),
        )
        snapshot = self._catalog.current
        source = shelf_pb2.SOURCE_DEEP_GRAPH if ability is Ability.DEEP else shelf_pb2.SOURCE_FAST_TOOL
        trace = ProductRun(
            need=need, source=source, catalog_version=snapshot.version, cache_hit_type=shelf_pb2.CACHE_HIT_TYPE_NONE
        )
        return Search(need, options, snapshot, self._wordings[need.language], trace)

    async def _run(self, ability: Ability, search: Search) -> ProductShelfResult:
        began = time.perf_counter()
        source = _METRIC_SOURCES[ability]
        try:
            result = await self._abilities[ability](search)
        except (UnavailableError, DeadlineError):
            log.warning("The search could not finish, so it shows no card", exc_info=True)
            result = ProductShelfResult(
                outcome=shelf_pb2.OUTCOME_UNAVAILABLE, visible_summary=search.say("error_unavailable")
            )
        except Exception:
            metrics.SEARCHES.labels(source, "error").inc()
            raise
        trace, agent_run_id = search.trace, search.options.agent_run_id
        result.product_run_id = agent_run_id or keys.new_run_id("", "")
        result.trace_ref = keys.product_run(result.product_run_id)
        result.source, result.cache_hit_type, trace.outcome = trace.source, trace.cache_hit_type, result.outcome
        self._background.start(
            persist_result(self._store, result.product_run_id, trace, of_agent_run=bool(agent_run_id))
        )
        metrics.SEARCHES.labels(source, enum_words(shelf_pb2.Outcome.DESCRIPTOR)[result.outcome]).inc()
        metrics.SEARCH_SECONDS.labels(source).observe(time.perf_counter() - began)
        return result
