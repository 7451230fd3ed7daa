"""One catalogue version, compiled for search. Rows are in business order, so within a tier the lowest row wins."""

import pickle
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np

from huojia.catalog.compiled import Compiled
from huojia.catalog.jsonl import is_off_sale
from huojia.domain.pack import Pack
from huojia.v1.product_pb2 import ProductDossier
from product_search.index.facts import FactReader, Facts
from product_search.index.lexicon import Lexicon, Meaning, shopper_words
from product_search.index.name_forms import Form, NameForms
from product_search.index.name_index import NameIndex
from product_search.index.slips import Slips
from product_search.index.table import CatalogTable, Columns
from product_search.index.text_index import TextIndex, write_text_index


@dataclass(frozen=True)
class _Stored:
    prod_nos: list[str]
    product_names: list[str]
    families: list[int]
    vocabulary: dict[str, Meaning]
    columns: Columns
    names: NameIndex


class Snapshot:
    def __init__(self, compiled: Compiled, pack: Pack) -> None:
        with (compiled.folder / "snapshot.pickle").open("rb") as file:
            stored: _Stored = pickle.load(file)
        self.version = compiled.version
        self.folder = compiled.folder
        self.pack = pack
        self.prod_nos = stored.prod_nos
        self.product_names = stored.product_names
        self.families = stored.families
        self.rows = {prod_no: row for row, prod_no in enumerate(stored.prod_nos)}
        self.lexicon = Lexicon(shopper_words(pack, stored.vocabulary))
        self.name_forms = NameForms(pack, self.lexicon)
        self.facts = FactReader(pack)
        self.table = CatalogTable(stored.columns)
        self.names = stored.names
        self.slips = Slips(self.lexicon.meanings, self.names.sounds_of)
        self.text = TextIndex(compiled.folder / "text", pack)
        type_tags = sorted((tag for tag in self.table.tags() if tag.startswith("type:")), key=self.table.count)
        self.types = [tag.removeprefix("type:") for tag in reversed(type_tags)]
        self.niches = frozenset(
            key for each in pack.concepts.values() for key, concept in each.items() if concept.niche
        )
        # The roles that products are named for, each with its concept and those products.
        self.audiences = [
            (role, concept, rows)
            for role, concept in pack.concepts.get("role", {}).items()
            if (rows := self.table.tagged(f"title:{role}"))
        ]


def compile_snapshot(products: Iterator[ProductDossier], pack: Pack, folder: Path) -> None:
    # Held as bytes: a parsed message costs several times its size, and the memory is never handed back.
    serialized, signals = [], []
    reader = FactReader(pack)
    vocabulary: dict[str, Meaning] = {}
    typed = 0
    for product in products:
        serialized.append(product.SerializeToString())
        signals.append(_signals(product))
        vocabulary.update(reader.vocabulary(product))
        typed += bool(product.product_type)
    # Where most products have no type, the types of the rest would hide them.
    vocabulary = {
        word: meaning
        for word, meaning in vocabulary.items()
        if len(word) > 1 and not word.isdigit() and (meaning[0] != "type" or typed * 2 >= len(serialized))
    }
    name_forms = NameForms(pack, Lexicon(shopper_words(pack, vocabulary)))
    prod_nos, product_names, families, facts, forms = [], [], [], [], []
    family_ids: dict[str, int] = {}

    def rows() -> Iterator[tuple[ProductDossier, Facts, list[str]]]:
        for index in _business_order(signals, pack):
            product = ProductDossier.FromString(serialized[index])
            prod_nos.append(product.prod_no)
            product_names.append(product.product_name)
            families.append(family_ids.setdefault(name_forms.family(product), len(family_ids)))
            facts.append(reader.read(product))
            forms.append(name_forms.of(product))
            yield product, facts[-1], [key for key, form in forms[-1].items() if form < Form.STEM and pack.names.loose]

    write_text_index(rows(), folder / "text")
    stored = _Stored(prod_nos, product_names, families, vocabulary, Columns(facts), NameIndex(forms, pack))
    with (folder / "snapshot.pickle").open("wb") as file:
        pickle.dump(stored, file)


def _signals(product: ProductDossier) -> tuple[float, ...]:
    updated = 0
    with suppress(ValueError, TypeError, OverflowError):
        updated = date(*map(int, re.findall(r"\d+", product.updated_at)[:3])).toordinal()
    return is_off_sale(product), product.priority, product.popularity, updated, len(product.ListFields())


def _business_order(signals: Sequence[tuple[float, ...]], pack: Pack) -> list[int]:
    """By the weighted ranks of each signal, which makes their scales irrelevant. Off sale is last, but still there."""
    off_sale, *columns = np.array(signals, float).T
    weights = (pack.ranking.priority, pack.ranking.popularity, pack.ranking.recency, pack.ranking.completeness)
    score = np.zeros(len(signals))
    for weight, column in zip(weights, columns, strict=True):
        distinct, rank = np.unique(column, return_inverse=True)
        score += weight * rank / max(1, len(distinct) - 1)
    return list(np.lexsort((-score, off_sale)).tolist())
