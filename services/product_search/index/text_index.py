"""The embedded full-text index."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import tantivy
from tantivy import Occur, Query

from huojia.domain.pack import Pack
from huojia.text import HAN, fold
from huojia.v1.product_pb2 import ProductDossier
from product_search.index.facts import Facts
from product_search.index.lexicon import concept_words

Hit = tuple[int, float]  # A row and its score.

_FIELDS = ("name", "type", "company", "body", "attributes")
_INDEXED_TAGS = ("type:", "company:", "model:", "title:", "main")
# Added to BM25 scores. The first two are so large that they make tiers.
_PER_WORD = 10_000
_PER_WORD_IN_TITLE = 100
_FOR_A_SYNONYM = 2
_FOR_A_MAIN_PRODUCT = 1
_MOST_OF_THE_WORDS = 0.6
_RUNS = re.compile(f"([{HAN}]+)|([^\\W_{HAN}]+)")
_NEIGHBOURS = re.compile(r"\b([a-z]+|\d+)[ -](?=([a-z]+)\b)")
_STEMMER = tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.whitespace()).filter(tantivy.Filter.stemmer("english")).build()


@dataclass(frozen=True, slots=True)
class TextQuery:
    """`words` are what no rule understood. `text` is the whole need, for an engine that has to do without the rules."""

    words: Sequence[str]
    text: str = ""
    # A hit has at least one tag of each group.
    tags: Sequence[Sequence[str]] = ()
    # What the rules did understand. A listing that has these words comes first among equals.
    labels: Sequence[str] = ()

    @property
    def has_type(self) -> bool:
        return any(tag.startswith("type:") for tags in self.tags for tag in tags)


def terms(folded: str) -> list[str]:
    """Chinese as overlapping pairs of characters, so that no segmenter's choice hides a word. Other words stemmed."""
    found: list[str] = []
    for han, word in _RUNS.findall(folded):
        found += (_pairs(han) or [han]) if han else [word]
    return _STEMMER.analyze(" ".join(found))


def least_of(words: Sized) -> int:
    """How many of a request's words a product must have when nothing else says what is wanted."""
    return math.ceil(len(words) * _MOST_OF_THE_WORDS)


def searchable_texts(dossier: ProductDossier) -> dict[str, str]:
    body = [dossier.description, *dossier.core_benefits, dossier.coverage_summary, *dossier.covers]
    attributes = (key if value == "true" else value for key, value in dossier.attributes.items() if value != "false")
    return {
        "name": "\n".join([dossier.product_name, *dossier.aliases]),
        "type": dossier.product_type,
        "company": dossier.company_name,
        "body": "\n".join([*body, dossier.renewal_summary, dossier.deductible_summary]),
        "attributes": "\n".join(attributes),
    }


def write_text_index(products: Iterable[tuple[ProductDossier, Facts, Iterable[str]]], folder: Path) -> None:
    """Each product comes with its facts and the keys of its names."""
    schema = tantivy.SchemaBuilder()
    schema.add_unsigned_field("row", fast=True)
    schema.add_text_field("tag", tokenizer_name="raw", index_option="basic")
    schema.add_text_field("key", tokenizer_name="whitespace")
    for field in (*_FIELDS, "joined"):
        schema.add_text_field(field, tokenizer_name="whitespace")
    folder.mkdir()
    writer = tantivy.Index(schema.build(), str(folder)).writer(256 << 20, 1)
    for row, (dossier, facts, keys) in enumerate(products):
        document = tantivy.Document()
        document.add_unsigned("row", row)
        for field, text in searchable_texts(dossier).items():
            document.add_text(field, " ".join(terms(fold(text))))
        document.add_text("joined", " ".join(terms(" ".join(_compounds(fold(dossier.product_name))))))
        for tag in facts.tags:
            if tag.startswith(_INDEXED_TAGS):
                document.add_text("tag", tag)
        for key in keys:
            document.add_text("key", " ".join(_pairs(key)))
        writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()


class TextIndex:
    def __init__(self, folder: Path, pack: Pack) -> None:
        index = tantivy.Index.open(str(folder))
        index.config_reader("manual")
        self._schema = index.schema
        self._searcher = index.searcher()
        self._weights = {field: pack.ranking.fields.get(field, 1) for field in _FIELDS}
        self._pack = pack
        self._concepts = concept_words(pack)

    def search(self, query: TextQuery, limit: int) -> list[Hit]:
        """Products with any of the words, best first."""
        filters = [Query.const_score_query(self._tagged(*tags), 0) for tags in query.tags]
        if self._pack.matching.keywords:
            return self._by_keywords(query, filters, limit)
        words = [self._anywhere(word) for word in query.words]
        return self._hits(_all_of([_any_of(words), *filters]), limit) if words else []

    def rows_with(self, words: Sequence[str], least: int = 1) -> list[int]:
        """Every product that has at least this many of the words."""
        query = Query.const_score_query(_any_of(self._each_of(words), least), 0)
        return [row for row, _ in self._hits(query, self._searcher.num_docs)]

    def most_together(self, words: Sequence[str], least: int) -> bool:
        """Whether some product has at least this many of the words. Among other words, numbers alone prove nothing."""
        telling = [word for word in words if not word.isdigit()] or words
        return bool(self._hits(_all_of([_any_of(self._each_of(words), least), _any_of(self._each_of(telling))]), 1))

    def names_containing(self, key: str, limit: int) -> list[int]:
        """Rows, those with the shortest names first."""
        return [row for row, _ in self._hits(self._phrase("key", _pairs(key)), limit)]

    def _by_keywords(self, query: TextQuery, filters: list[Query], limit: int) -> list[Hit]:
        """Those with the most words first; then with the most in the title; then by BM25."""
        labels = [self._anywhere(fold(label)) for label in query.labels]
        if not query.words:
            return self._hits(_all_of([_any_of(labels), *filters]), limit) if labels else []
        words = [_any_of([Query.const_score_query(each, _PER_WORD), each]) for each in self._each_of(query.words)]
        needed = [_any_of(words, 1 if query.has_type else least_of(words)), *filters]
        in_title = (Query.const_score_query(self._in_title(word), _PER_WORD_IN_TITLE) for word in query.words)
        bonuses = [*labels, *in_title]
        if len(words) > 1:
            bonuses.append(self._phrase("name", terms(" ".join(query.words))))
        if not query.has_type:
            bonuses.append(Query.const_score_query(self._tagged("main"), _FOR_A_MAIN_PRODUCT))
        clauses = [*((Occur.Must, each) for each in needed), *((Occur.Should, each) for each in bonuses)]
        return self._hits(Query.boolean_query(clauses), limit)

    def _each_of(self, words: Sequence[str]) -> list[Query]:
        """A query for each word. Two words also match a title that writes them as one."""
        options = [[self._anywhere(word)] for word in words]
        for at, pair in enumerate(pairwise(words) if self._pack.matching.keywords else ()):
            for each in options[at : at + 2]:
                each.append(self._phrase("name", terms("".join(pair))))
        return [_any_of(each) for each in options]

    def _anywhere(self, word: str) -> Query:
        phrase = terms(word)
        fields = [Query.boost_query(self._phrase(field, phrase), weight) for field, weight in self._weights.items()]
        return Query.disjunction_max_query([*fields, *self._other_spellings(word)], 0.1)

    def _in_title(self, word: str) -> Query:
        return _any_of([self._phrase("name", terms(word)), *self._other_spellings(word)])

    def _other_spellings(self, word: str) -> Iterator[Query]:
        """Titles that have the word as two words, or have a synonym."""
        if self._pack.matching.keywords:
            yield self._phrase("joined", terms(word))
            if meaning := self._concepts.get(word):
                yield Query.const_score_query(self._tagged(f"title:{meaning[1]}"), _FOR_A_SYNONYM)

    def _tagged(self, *tags: str) -> Query:
        return _any_of([Query.term_query(self._schema, "tag", tag, "basic") for tag in tags])

    def _phrase(self, field: str, words: list[str]) -> Query:
        if len(words) > 1:
            return Query.phrase_query(self._schema, field, list(words))
        return Query.term_query(self._schema, field, words[0]) if words else Query.empty_query()

    def _hits(self, query: Query, limit: int) -> list[Hit]:
        found = self._searcher.search(query, limit, count=False).hits
        rows = self._searcher.fast_field_values("row", [address for _, address in found])
        return [(int(row or 0), score) for row, (score, _) in zip(rows, found, strict=True)]


def _pairs(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(len(text) - 1)]


def _compounds(folded: str) -> list[str]:
    """Neighbouring words run together, so that "hairclipper" finds a hair clipper and "16gb" finds 16 GB."""
    return [one + other for one, other in _NEIGHBOURS.findall(folded)]


def _all_of(queries: list[Query]) -> Query:
    return Query.boolean_query([(Occur.Must, query) for query in queries])


def _any_of(queries: list[Query], least: int = 1) -> Query:
    if len(queries) == 1:
        return queries[0]
    return Query.boolean_query([(Occur.Should, query) for query in queries], minimum_number_should_match=least)
