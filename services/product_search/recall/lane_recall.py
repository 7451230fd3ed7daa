"""Recalls a set of lanes into a pool."""

import asyncio
from collections.abc import Sequence

from huojia.errors import UnavailableError
from huojia.v1.shelf_pb2 import CandidatePool
from product_search.lanes import Lane
from product_search.recall.scan import hits_for, scan, text_query
from product_search.recall.text_search import EmbeddedSearch, NameScan, NotReadyError, TextSearch
from product_search.search import Search


class LaneRecall:
    """Tries the operator's or the hybrid search if there is one, then the embedded index, then a scan of the names."""

    def __init__(self, preferred: TextSearch | None = None) -> None:
        self._backends: list[TextSearch] = [*([preferred] if preferred else []), EmbeddedSearch(), NameScan()]
        self._preferred = preferred
        self.name = self._backends[0].name

    async def __call__(self, search: Search, lanes: Sequence[Lane], depth: int) -> CandidatePool:
        queries = [text_query(search.need, lane, search.pack) for lane in lanes]
        for backend in self._backends:
            try:
                asked = (backend.hits(search, query, hits_for(depth)) for query in queries)
                # Only calls over the network gain from running together.
                hits = await asyncio.gather(*asked) if backend is self._preferred else [await each for each in asked]
            except NotReadyError:
                search.trace.notes.append(f"{backend.name} was not ready and was stood in for")
                continue
            except Exception as error:
                search.fall_back(backend.name, error)
                continue
            found = (
                scan(search.need, lane, search.snapshot, own, backend.name, depth)
                for lane, own in zip(lanes, hits, strict=True)
            )
            return CandidatePool(lanes=found, degraded=backend is not self._backends[0])
        raise UnavailableError("no way to recall products is working")
