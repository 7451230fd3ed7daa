"""Embeds what shoppers ask for, while they wait."""

from huojia.breaker import Breaker
from huojia.errors import UnavailableError
from product_search.vectors.embedder import Embedder, Vectors

_REST_SECONDS = 5
_DECIMALS = 4


class QueryVectors:
    """After a call times out, fails at once for a while, so that a hung provider does not slow every search."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._breaker = Breaker("embedder", failures=1, rest_seconds=_REST_SECONDS)

    async def of(self, text: str) -> Vectors:
        if not self._breaker.admits():
            raise UnavailableError("the embedder timed out a moment ago")
        try:
            vector: Vectors = (await self._embedder.embed([text]))[0]
        except UnavailableError as error:
            if isinstance(error.__cause__, TimeoutError):
                self._breaker.failed()
            raise
        self._breaker.answered()
        return vector


def similarities(rows: Vectors, vector: Vectors) -> Vectors:
    """Cosines, rounded so that equal vectors tie."""
    if rows.shape[1] != len(vector):
        raise UnavailableError(f"the embedder gave {len(vector)} dimensions where it used to give {rows.shape[1]}")
    return (rows @ vector).round(_DECIMALS)
