"""Shelf status and dossiers from the catalogue file."""

import pickle
from collections.abc import Iterator, Sequence
from pathlib import Path

from huojia.catalog.compiled import Compiled
from huojia.catalog.jsonl import is_off_sale
from huojia.domain.pack import Pack
from huojia.v1 import product_pb2
from huojia.v1.product_pb2 import ProductDossier, ShelfStatus

_FILE = "dossiers.pickle"


def compile_dossiers(products: Iterator[ProductDossier], _: Pack, folder: Path) -> None:
    dossiers, off_sale, channels = {}, set(), {}
    for product in products:
        dossiers[product.prod_no] = product.SerializeToString()
        if is_off_sale(product):
            off_sale.add(product.prod_no)
        if product.channels:
            channels[product.prod_no] = tuple(product.channels)
    with (folder / _FILE).open("wb") as file:
        pickle.dump((dossiers, off_sale, channels), file)


class CatalogSource:
    name = "catalog"

    def __init__(self, compiled: Compiled) -> None:
        with (compiled.folder / _FILE).open("rb") as file:
            self._dossiers, self._off_sale, self._channels = pickle.load(file)

    def __contains__(self, prod_no: str) -> bool:
        return prod_no in self._dossiers

    def allows(self, prod_no: str, channel: str | None) -> bool:
        """Whether the product is listed for the channel, on sale or not. With no channel, for any."""
        channels = self._channels.get(prod_no)
        return prod_no in self._dossiers and not (channel and channels and channel not in channels)

    async def statuses(self, prod_nos: Sequence[str], channel: str | None) -> dict[str, ShelfStatus.ValueType]:
        return {prod_no: self._status(prod_no, channel) for prod_no in prod_nos}

    async def dossiers(self, prod_nos: Sequence[str]) -> list[ProductDossier]:
        """Those that could be read."""
        return [ProductDossier.FromString(self._dossiers[prod_no]) for prod_no in prod_nos]

    def _status(self, prod_no: str, channel: str | None) -> ShelfStatus.ValueType:
        if prod_no not in self._dossiers:
            return product_pb2.SHELF_STATUS_NOT_IN_CATALOG
        if prod_no in self._off_sale:
            return product_pb2.SHELF_STATUS_OFF_SALE
        if not self.allows(prod_no, channel):
            return product_pb2.SHELF_STATUS_WRONG_CHANNEL
        return product_pb2.SHELF_STATUS_ON_SALE
