"""Shelf status and dossiers from the operator's own services."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import orjson

from huojia.catalog.jsonl import CROSSED_AGES, MAX_PRODUCT_BYTES, a_few_of, product_from
from huojia.errors import UnavailableError
from huojia.v1 import product_pb2
from huojia.v1.product_pb2 import ProductDossier, ShelfStatus

if TYPE_CHECKING:
    from huojia.downstream import Downstream

log = logging.getLogger(__name__)


class ShelfService:
    def __init__(self, service: "Downstream", batch_size: int) -> None:
        self._service = service
        self._batch_size = batch_size

    async def statuses(self, prod_nos: Sequence[str], channel: str | None) -> dict[str, ShelfStatus.ValueType]:
        """A product is on sale only if the service mentions it, and says so each time that it does."""
        requests = ({"channel": channel, "prodNos": batch} for batch in _batches(prod_nos, self._batch_size))
        try:
            replies = await asyncio.gather(*map(self._service.products, requests))
        except UnavailableError:
            log.warning("Shelf status could not be read", exc_info=True)  # The caller is told only of an outage.
            raise
        said: dict[str, ShelfStatus.ValueType] = {}
        for records in replies:
            for prod_no, record in records:
                if said.get(prod_no) in (None, product_pb2.SHELF_STATUS_ON_SALE):
                    said[prod_no] = _status(record, channel)
        if product_pb2.SHELF_STATUS_UNSPECIFIED in said.values():
            log.warning("The shelf service sent a record with a malformed onSale or channels; taking it as off sale")
        return {prod_no: said.get(prod_no) or product_pb2.SHELF_STATUS_OFF_SALE for prod_no in prod_nos}


class DossierService:
    name = "dossier_service"

    def __init__(self, service: "Downstream", batch_size: int) -> None:
        self._service = service
        self._batch_size = batch_size

    async def dossiers(self, prod_nos: Sequence[str]) -> list[ProductDossier]:
        """Those that could be read."""
        batches = await asyncio.gather(*map(self._batch, _batches(prod_nos, self._batch_size)))
        return [dossier for batch in batches for dossier in batch]

    async def _batch(self, prod_nos: list[str]) -> list[ProductDossier]:
        try:
            records = dict(await self._service.products({"prodNos": prod_nos}))
        except UnavailableError:
            log.warning("%d dossiers could not be read", len(prod_nos), exc_info=True)
            return []
        dossiers = []
        crossed: list[str] = []
        for prod_no in prod_nos:
            try:
                dossiers.append(product_from(_within_limits(records.get(prod_no)), crossed.append))
            except ValueError as error:
                log.warning("The dossier service gave no usable dossier for %s: %s", prod_no, error)
        if crossed:
            log.warning("The dossier service: %s: %s", CROSSED_AGES, a_few_of(crossed))
        return dossiers


def _batches(prod_nos: Sequence[str], size: int) -> Iterator[list[str]]:
    return (list(prod_nos[at : at + size]) for at in range(0, len(prod_nos), size))


def _status(record: dict[str, Any], channel: str | None) -> ShelfStatus.ValueType:
    """Unspecified if the record is malformed."""
    match record.get("onSale"), record.get("channels"):
        case False, _:
            return product_pb2.SHELF_STATUS_OFF_SALE
        case True, None | []:
            return product_pb2.SHELF_STATUS_ON_SALE
        case True, list(channels):
            is_sold_here = channel is None or channel in channels
            return product_pb2.SHELF_STATUS_ON_SALE if is_sold_here else product_pb2.SHELF_STATUS_WRONG_CHANNEL
    return product_pb2.SHELF_STATUS_UNSPECIFIED


def _within_limits(record: dict[str, Any] | None) -> dict[str, Any]:
    if record is None:
        raise ValueError("it is not in the reply")
    try:
        size = len(orjson.dumps(record))
    except orjson.JSONEncodeError:
        raise ValueError("it is nested too deeply") from None
    if size > MAX_PRODUCT_BYTES:
        raise ValueError(f"it is larger than {MAX_PRODUCT_BYTES:,} bytes")
    return record
