"""describe_products: the named products, through the same shelf check as any card."""

from huojia.v1.shelf_pb2 import ProductShelfResult
from product_search.recall.lane_recall import LaneRecall
from product_search.search import Search
from product_search.shelf.pipeline import ShelfPipeline


class Describe:
    def __init__(self, shelf: ShelfPipeline) -> None:
        self._shelf = shelf
        self._recall = LaneRecall()

    async def __call__(self, search: Search) -> ProductShelfResult:
        relatives = await self._recall(search, search.lanes, search.options.max_cards)
        return await self._shelf.result(search, relatives, self._recall)
