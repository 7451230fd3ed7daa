"""Reads the live shelf, further down the queues each time, until the cards are found or the candidates run out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from huojia.limits import MAX_SHELF_READ
from huojia.v1.need_pb2 import ASK_QUESTION
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from huojia.v1.shelf_pb2 import CandidatePool
from product_search.recall.lane_recall import LaneRecall
from product_search.search import Search
from product_search.shelf.queues import Queue, normalize_candidates
from product_search.shelf.rerank import Pick, judge, one_for_each_name, rule_rerank
from product_search.shelf.stock import Stock

_MOST_READS = 16
_DEEPER = 4
# No search can read more than this, so none recalls more.
_DEEPEST = _MOST_READS * MAX_SHELF_READ


@dataclass(slots=True)
class Filling:
    """How far one search has got with its shelf."""

    search: Search
    pool: CandidatePool
    queues: list[Queue]
    stock: Stock = field(default_factory=Stock)
    picks: list[Pick] = field(default_factory=list)  # Every candidate whose dossier was judged.
    shelf: list[Pick] = field(default_factory=list)  # Those of them that got a place.

    async def fill(self, gateway: ShelfGatewayStub, recall: LaneRecall) -> None:
        """Most searches read once. `recall` is used only if the pool was cut and what is left of it runs out."""
        search, stock = self.search, self.stock
        short: Sequence[Queue] = self.queues
        for attempt in range(_MOST_READS):
            if any(queue.cut and not stock.unread(queue.prod_nos) for queue in short):
                await self._recall_deeper(recall, attempt)
                short = self.queues
            if wanted := self._next_read(short, attempt):
                await stock.filter_and_load_dossiers(gateway, search.options.channel, wanted)
            self.picks = judge(search, self.queues, stock)
            self.shelf = (one_for_each_name if search.describes else rule_rerank)(search, self.picks)
            short = [queue for queue in self._short_queues() if self.has_more(queue)]
            dossiers_are_down = attempt > 1 and stock.unreadable and not stock.dossiers
            if not short or dossiers_are_down:
                return

    def has_more(self, queue: Queue) -> bool:
        """Whether it may hold a product that was not looked at."""
        return queue.cut or bool(self.stock.unread(queue.prod_nos))

    async def _recall_deeper(self, recall: LaneRecall, attempt: int) -> None:
        longest = max(len(lane.candidates) for lane in self.pool.lanes)
        depth = _DEEPER * max(longest, self.search.options.max_cards * _DEEPER**attempt)
        lanes = [queue.lane for queue in self.queues if not queue.anchor]
        self.pool = await recall(self.search, lanes, min(depth, _DEEPEST))
        self.queues = normalize_candidates(self.search, self.pool)

    def _next_read(self, queues: Sequence[Queue], attempt: int) -> list[tuple[list[str], int]]:
        """Each queue's unread products, and how many dossiers to load: its request's share, doubled at each try."""
        cards = self.search.options.max_cards
        requests = {queue.lane.request for queue in self.queues if queue.prod_nos and not queue.anchor}
        share = math.ceil(cards / max(1, len(requests)))
        return [
            (unread, (cards if queue.anchor else share) * 2**attempt)
            for queue in queues
            if (unread := self.stock.unread(queue.prod_nos))
        ]

    def _short_queues(self) -> Sequence[Queue]:
        """The queues whose further products could change the shelf."""
        if self.search.describes:
            placed = {pick.queue for pick in self.shelf}
            needs_a_relative = not placed and self.search.need.ask == ASK_QUESTION
            return [queue for queue in self.queues if needs_a_relative or (queue.anchor and queue not in placed)]
        if len(self.shelf) < self.search.options.max_cards:
            return self.queues
        served = {pick.queue.lane.request for pick in self.shelf}
        # A request with a product to spare lacks only room. One whose products went to others needs more of them.
        shown = {pick.dossier.prod_no for pick in self.shelf}
        if len(served) == len(self.shelf):
            spare = (pick for pick in self.picks if not pick.failed and pick.dossier.prod_no not in shown)
            served.update(pick.queue.lane.request for pick in spare)
        return [queue for queue in self.queues if queue.lane.request not in served]
