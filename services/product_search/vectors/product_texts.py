"""What is embedded for each product."""

from pathlib import Path

from huojia.catalog.compiled import read_catalog
from huojia.errors import UnavailableError
from huojia.v1.product_pb2 import ProductDossier
from product_search.index.snapshot import Snapshot

# The vector is to say what kind of thing a product is. Its details are for the keyword index.
_MOST_CHARACTERS = 100


def product_text(product: ProductDossier) -> str:
    parts = (product.product_type, product.product_name, *product.core_benefits, product.description)
    return "; ".join(filter(None, parts))[:_MOST_CHARACTERS]


def texts_by_row(catalog_file: Path, snapshot: Snapshot) -> list[str]:
    """Read from the file, so that a deployment with no embedder compiles nothing for one."""
    version, products = read_catalog(catalog_file, snapshot.pack)
    if version != snapshot.version:
        raise UnavailableError("the catalogue file is not the version being served")
    texts = {product.prod_no: product_text(product) for product in products}
    return [texts[prod_no] for prod_no in snapshot.prod_nos]
