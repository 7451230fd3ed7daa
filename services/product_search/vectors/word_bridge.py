"""Finds the cached pool of a need that differs from this one only in leftover words of much the same meaning."""

from collections.abc import Sequence

import numpy as np

from huojia import keys
from huojia.store import Script, Store
from huojia.text import digest
from product_search.vectors.query_vectors import QueryVectors, similarities

# KEYS: the vectors of one bucket's leftover words, under the same fields as the bucket's pools.
_EXCHANGE = Script(f"""
redis.call('HDEL', KEYS[1], ARGV[1])
local others = redis.call('HGETALL', KEYS[1])
if #others >= 2 * 32 then redis.call('HDEL', KEYS[1], redis.call('HRANDFIELD', KEYS[1])) end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], {keys.CACHE_TTL_SECONDS}, 'NX')
return others
""")
_FIRST_POOL = Script("""
for _, field in ipairs(ARGV) do
  local pool = redis.call('HGET', KEYS[1], field)
  if pool then return pool end
end
""")


class WordBridge:
    def __init__(self, store: Store, queries: QueryVectors, threshold: float) -> None:
        self._store = store
        self._queries = queries
        self._threshold = threshold

    async def pool_near(self, bucket: str, field: str, words: Sequence[str], within: float) -> bytes | None:
        """Also leaves the words' vector, by which later needs find whatever pool is stored under `field`."""
        vector = await self._queries.of(" ".join(words))
        # To an embedder 16GB is much the same as 32GB, so words with digits have to be equal.
        figures = sorted(word for word in words if any(map(str.isdigit, word)))
        key = f"{bucket}:vectors:{digest(str(len(vector)), *figures)}"
        others = await self._store.run(_EXCHANGE, [key], field, vector.tobytes(), within=within)
        rows = np.frombuffer(b"".join(others[1::2]), np.float32).reshape(-1, len(vector))
        ranked = sorted(zip(similarities(rows, vector), others[::2], strict=True), reverse=True)
        near = [other for nearness, other in ranked if nearness >= self._threshold]
        pool: bytes | None = await self._store.run(_FIRST_POOL, [bucket], *near, within=within) if near else None
        return pool
