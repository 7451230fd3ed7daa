"""The catalogue format: JSON Lines, one ProductDossier a line."""

import codecs
import io
import logging
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import orjson
from google.protobuf.descriptor import FieldDescriptor

from huojia.errors import SetupError
from huojia.limits import ID_PATTERN
from huojia.v1.product_pb2 import ProductDossier

log = logging.getLogger(__name__)

MAX_CATALOG_BYTES = 1 << 30
MAX_PRODUCTS = 1_000_000
MAX_PRODUCT_BYTES = 100_000
CROSSED_AGES = "minAge is above maxAge, so both are taken as unknown"
_EXAMPLES = 5


def is_off_sale(product: ProductDossier) -> bool:
    return product.HasField("on_sale") and not product.on_sale


def parse_catalog(data: bytes, source: str) -> Iterator[ProductDossier]:
    """Every product, or a SetupError that names the first bad line."""
    lines_by_prod_no: dict[str, int] = {}
    channels: set[str] = set()
    crossed: list[str] = []
    for number, line in enumerate(io.BytesIO(data.removeprefix(codecs.BOM_UTF8)), start=1):
        if line.isspace():
            continue
        try:
            if len(line) > MAX_PRODUCT_BYTES:
                raise ValueError(f"a product may take at most {MAX_PRODUCT_BYTES:,} bytes")
            product = product_from(orjson.loads(line), crossed.append)
            if (first := lines_by_prod_no.setdefault(product.prod_no, number)) != number:
                raise ValueError(f"prodNo {product.prod_no!r} is already on line {first}")
            if len(lines_by_prod_no) > MAX_PRODUCTS:
                raise ValueError(f"a catalogue may have at most {MAX_PRODUCTS:,} products")
        except orjson.JSONDecodeError as error:
            hint = "; a catalogue has one object a line, and `huojia import` converts other JSON" if number == 1 else ""
            raise SetupError(f"{source}, line {number}: not valid JSON: {error.msg}{hint}") from None
        except ValueError as error:
            raise SetupError(f"{source}, line {number}: {error}") from None
        channels.update(product.channels)
        yield product
    if not lines_by_prod_no:
        raise SetupError(f"{source} has no products")
    if crossed:
        log.warning("%s: %s: %s", source, CROSSED_AGES, a_few_of(crossed))
    if unusable := sorted(channel for channel in channels if not re.fullmatch(ID_PATTERN, channel)):
        log.warning(
            "%s: no request can name the channels %s; a channel must match %s", source, unusable[:_EXAMPLES], ID_PATTERN
        )


def a_few_of(prod_nos: list[str]) -> str:
    more = len(prod_nos) - _EXAMPLES
    return ", ".join(prod_nos[:_EXAMPLES]) + (f" and {more:,} more" if more > 0 else "")


def product_from(record: Any, on_crossed_ages: Callable[[str], object]) -> ProductDossier:
    """One JSON object as a dossier, or a ValueError that names the field. Keys of its own become attributes."""
    if not isinstance(record, dict):
        raise ValueError("expected a JSON object")
    fields: dict[str, Any] = {}
    extras: dict[str, Any] = {}
    for key, value in record.items():
        if value is None:
            continue
        if field := _FIELDS.get(key):
            name, expected, read = field
            fields[name] = read(value)
            if fields[name] is None:
                raise ValueError(f"{key} must be {expected}, not {orjson.dumps(value).decode()[:60]}")
        elif meant := _BY_LETTERS.get("".join(filter(str.isalnum, key)).lower()):
            # As an attribute, "onsale": false would leave the product on sale.
            raise ValueError(f"{key!r} is not a field; write {meant!r}")
        else:
            extras[key] = value
    if extras:
        fields["attributes"] = (_attributes(extras) or {}) | fields.get("attributes", {})
    for key in ("prodNo", "productName"):
        if not fields.get(_FIELDS[key][0]):
            raise ValueError(f"{key} is missing")
    for key in ("price", "minAge", "maxAge", "coverAmount", "deductible"):
        if fields.get(_FIELDS[key][0], 0) < 0:
            raise ValueError(f"{key} is negative")
    if fields.get("min_age", 0) > fields.get("max_age", math.inf):
        on_crossed_ages(fields["prod_no"])
        del fields["min_age"], fields["max_age"]
    return ProductDossier(**fields)


def _text(value: Any) -> str | None:
    return value.strip() if type(value) is str else str(value) if type(value) is int else None


def _texts(value: Any) -> list[str] | None:
    items = [_text(item) for item in value] if type(value) is list else [None]
    return None if None in items else [item for item in items if item]


def _attributes(value: Any) -> dict[str, str] | None:
    if type(value) is not dict:
        return None
    return {key: _attribute(item) for key, item in value.items() if item is not None}


def _attribute(value: Any) -> str:
    if type(value) is list:
        return ", ".join(map(_attribute, value))
    return value if type(value) is str else orjson.dumps(value).decode()


def _reader(field: FieldDescriptor) -> tuple[str, Any]:
    if field.message_type:
        return "an object", _attributes
    if field.is_repeated:
        return "a list of texts", _texts
    if field.type == FieldDescriptor.TYPE_BOOL:
        return "true or false", lambda value: value if type(value) is bool else None
    if field.type == FieldDescriptor.TYPE_DOUBLE:
        return "a number", lambda value: value if type(value) in (int, float) else None
    return "text", _text


_FIELDS = {field.json_name: (field.name, *_reader(field)) for field in ProductDossier.DESCRIPTOR.fields}
_BY_LETTERS = {key.lower(): key for key in _FIELDS}
