"""Text matches from an existing OpenSearch or Elasticsearch index."""

import asyncio
from urllib.parse import quote

from huojia.downstream import Downstream, auth_header
from huojia.errors import SetupError, UnavailableError
from huojia.json_form import Json
from huojia.settings import Settings, split_list
from huojia.v1.need_pb2 import ASK_SEARCH
from product_search.index.text_index import TextQuery
from product_search.recall.fusion import fused
from product_search.recall.remote_search import RemoteSearch, Scores
from product_search.search import Search
from product_search.vectors.embedder import Embedder
from product_search.vectors.query_vectors import QueryVectors

# A cluster refuses a query of more than 1,024 clauses, and makes one for each term in each field.
_MOST_CHARACTERS = 100
_MOST_WORDS = 16


class ClusterSearch(RemoteSearch):
    """Only multi_match carries the user's words, and it has no syntax for them to use."""

    def __init__(self, endpoint: Downstream, settings: Settings, embedder: Embedder | None) -> None:
        self.name = settings.opensearch_flavor
        self._endpoint = endpoint
        self._id_field = settings.opensearch_id_field
        self._text_fields = split_list(settings.opensearch_text_fields)
        self._vector_field = settings.opensearch_vector_field
        self._queries = QueryVectors(embedder) if embedder and self._vector_field else None
        if not self._text_fields:
            raise SetupError("HUOJIA_OPENSEARCH_TEXT_FIELDS names no field")
        if self._vector_field and not embedder:
            raise SetupError("HUOJIA_OPENSEARCH_VECTOR_FIELD needs HUOJIA_EMBEDDING_MODEL, the model that filled it")

    async def ask(self, search: Search, query: TextQuery, limit: int) -> Scores:
        # Every vector has neighbours, so they cannot say which products bear a name or belong in a list by price.
        if not self._queries or search.need.ask != ASK_SEARCH or search.need.order:
            return await self._by_text(query, limit)
        rankings = await asyncio.gather(self._by_text(query, limit), self._by_vector(self._queries, query, limit))
        return dict(fused(*(scores.items() for scores in rankings)))

    async def _by_text(self, query: TextQuery, limit: int) -> Scores:
        """A hit has one of the words that no rule understood, if there are any. The whole need ranks it."""
        whole = self._match(query.text[:_MOST_CHARACTERS], "cross_fields")
        words = [self._match(word, "phrase") for word in query.words[:_MOST_WORDS]]
        clause = {"bool": {"must": {"bool": {"should": words}}, "should": whole}} if words else whole
        scores = await self._search({"query": clause}, limit)
        if not scores:
            await self._require_text_fields()
        return scores

    async def _by_vector(self, queries: QueryVectors, query: TextQuery, limit: int) -> Scores:
        vector = (await queries.of(query.text)).tolist()
        if self.name == "elasticsearch":
            nearest = {"field": self._vector_field, "query_vector": vector, "k": limit, "num_candidates": 2 * limit}
            return await self._search({"knn": nearest}, limit)
        return await self._search({"query": {"knn": {self._vector_field: {"vector": vector, "k": limit}}}}, limit)

    async def _require_text_fields(self) -> None:
        """To a cluster, a misspelt field or an index being refilled is no error, only a search that finds nothing."""
        present = [{"exists": {"field": field.partition("^")[0]}} for field in self._text_fields]
        if not await self._search({"query": {"bool": {"should": present}}}, 1):
            raise UnavailableError("no document in the index has a field of HUOJIA_OPENSEARCH_TEXT_FIELDS")

    def _match(self, text: str, kind: str) -> Json:
        options = {"type": kind, "fields": self._text_fields, "tie_breaker": 0.1, "lenient": True}
        return {"multi_match": {"query": text, **options}}

    async def _search(self, request: Json, limit: int) -> Scores:
        fields = [] if self._id_field == "_id" else [self._id_field]
        shape = {"size": limit, "_source": False, "fields": fields, "track_total_hits": False}
        match await self._endpoint.post(request | shape):
            case {"timed_out": True}:
                raise UnavailableError("the cluster gave part of an answer: it timed out")
            case {"_shards": {"failed": int(failed)}} if failed:
                raise UnavailableError(f"the cluster gave part of an answer: {failed} shards failed")
            case {"hits": {"hits": list(hits)}}:
                return self._scores(hits)
        raise UnavailableError("the cluster's reply has no hits in it")

    def _scores(self, hits: list[Json]) -> Scores:
        scores: Scores = {}
        for hit in hits:
            prod_nos = [hit["_id"]] if self._id_field == "_id" else hit.get("fields", {}).get(self._id_field, [])
            for prod_no in prod_nos:
                scores.setdefault(str(prod_no), float(hit.get("_score") or 0))
        if hits and not scores:
            raise UnavailableError("the documents found lack the field of HUOJIA_OPENSEARCH_ID_FIELD")
        return scores


def search_endpoint(url: str, settings: Settings) -> Downstream:
    if not settings.opensearch_index:
        raise SetupError("HUOJIA_OPENSEARCH_URL needs HUOJIA_OPENSEARCH_INDEX")
    address = f"{url.rstrip('/')}/{quote(settings.opensearch_index, safe=',*')}/_search"
    auth = auth_header("HUOJIA_OPENSEARCH_AUTH_HEADER", settings.opensearch_auth_header)
    return Downstream("opensearch", address, auth, settings.downstream_timeout_seconds)
