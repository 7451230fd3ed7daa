"""What one search has learned from the live shelf."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from huojia.limits import MAX_SHELF_READ
from huojia.rpc.client import call
from huojia.v1.product_pb2 import SHELF_STATUS_ON_SALE, ProductDossier, ShelfStatus
from huojia.v1.shelf_gateway_pb2 import RankedList, ReadShelfRequest
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from product_search import metrics

_READ_SECONDS = 8


@dataclass(slots=True)
class Stock:
    """A product has a dossier here only if it was on sale when this search asked."""

    statuses: dict[str, ShelfStatus.ValueType] = field(default_factory=dict)
    dossiers: dict[str, ProductDossier] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)
    source: str = ""

    def unread(self, prod_nos: Sequence[str]) -> list[str]:
        """Those that may yet make a card."""
        return [
            prod_no
            for prod_no in prod_nos
            if self.statuses.get(prod_no, SHELF_STATUS_ON_SALE) == SHELF_STATUS_ON_SALE
            and prod_no not in self.dossiers
            and prod_no not in self.unreadable
        ]

    def has_any(self, prod_nos: Sequence[str]) -> bool:
        return not self.dossiers.keys().isdisjoint(prod_nos)

    def on_sale_count(self) -> int:
        return sum(status == SHELF_STATUS_ON_SALE for status in self.statuses.values())

    async def filter_and_load_dossiers(
        self, shelf: ShelfGatewayStub, channel: str, wanted: Sequence[tuple[list[str], int]]
    ) -> None:
        """Checks each ranked list, and loads dossiers for that many of its first products on sale."""
        share = MAX_SHELF_READ // len(wanted)
        lists = [RankedList(prod_nos=prod_nos[:share], dossier_count=count) for prod_nos, count in wanted]
        found = await call(shelf.ReadShelf, ReadShelfRequest(channel=channel, lists=lists), _READ_SECONDS)
        self.statuses.update(found.statuses.items())
        self.dossiers.update((dossier.prod_no, dossier) for dossier in found.dossiers)
        self.unreadable.update(found.failed_prod_nos)
        self.source = found.dossier_source
        metrics.DOSSIER_LOADS.labels("loaded").inc(len(found.dossiers))
        if found.failed_prod_nos:
            metrics.DOSSIER_LOADS.labels("failed").inc(len(found.failed_prod_nos))
