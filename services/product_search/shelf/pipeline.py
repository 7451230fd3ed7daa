"""The steps after recall: shelf filter, dossiers, rule rerank, and the result."""

from collections.abc import Sequence

from huojia.v1.events_pb2 import CandidatesFound, DossiersLoaded, Filtered
from huojia.v1.product_search_pb2 import SearchStep
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from huojia.v1.shelf_pb2 import CandidatePool, ProductShelfResult
from product_search import metrics
from product_search.recall.lane_recall import LaneRecall
from product_search.search import Search
from product_search.shelf.filling import Filling
from product_search.shelf.queues import Queue, normalize_candidates
from product_search.shelf.quoting import masked
from product_search.shelf.result import build_product_result
from product_search.shelf.stock import Stock
from product_search.shelf.trace import record


class ShelfPipeline:
    def __init__(self, gateway: ShelfGatewayStub) -> None:
        self._gateway = gateway

    async def result(self, search: Search, pool: CandidatePool, recall: LaneRecall) -> ProductShelfResult:
        filling = Filling(search, pool, normalize_candidates(search, pool))
        _announce_candidates(search, filling.queues)
        await filling.fill(self._gateway, recall)
        _announce_stock(search, filling.stock)
        record(filling)
        return build_product_result(filling)


def _announce_candidates(search: Search, queues: Sequence[Queue]) -> None:
    types = dict.fromkeys(queue.lane.product_type for queue in queues if queue.prod_nos and queue.lane.product_type)
    tags = [masked(search.say.label(key), search.say) for key in types]
    count = len({prod_no for queue in queues for prod_no in queue.prod_nos})
    search.steps.append(SearchStep(candidates_found=CandidatesFound(candidate_count=count, hit_tags=tags)))


def _announce_stock(search: Search, stock: Stock) -> None:
    checked, on_sale = len(stock.statuses), stock.on_sale_count()
    search.steps.append(SearchStep(filtered=Filtered(before_count=checked, after_count=on_sale)))
    search.steps.append(SearchStep(dossiers_loaded=DossiersLoaded(loaded_count=len(stock.dossiers))))
    if checked and not on_sale:
        metrics.FILTER_EMPTIED.inc()
