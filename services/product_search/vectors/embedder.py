"""Turns texts into vectors through the operator's provider."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

import numpy as np
import orjson
from numpy.typing import NDArray

from huojia.errors import SetupError, UnavailableError
from huojia.provider import MODEL_CALLS, MODEL_TOKENS, open_provider
from huojia.rpc.client import seconds_left
from huojia.settings import Settings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

Vectors = NDArray[np.float32]


class Embedder:
    def __init__(self, client: "AsyncOpenAI", model: str, batch_size: int, timeout_seconds: float) -> None:
        self.model = model
        self.batch_size = batch_size
        self.dimension = 0  # Of the latest good reply.
        self._embeddings = client.embeddings.with_raw_response
        self._timeout_seconds = timeout_seconds

    async def embed(self, texts: Sequence[str], within: float | None = None) -> Vectors:
        """A row of unit length for each text, or an UnavailableError. The deadline is for all the texts together."""
        batches = [texts[at : at + self.batch_size] for at in range(0, len(texts), self.batch_size)]
        try:
            async with asyncio.timeout(seconds_left(within or self._timeout_seconds)):
                return np.concatenate([await self._call(batch) for batch in batches])
        except Exception as error:
            MODEL_CALLS.labels("embedding", "failed").inc()
            raise UnavailableError(f"the embedder failed ({_cause(error)})") from error

    async def _call(self, texts: Sequence[str]) -> Vectors:
        # The raw body, because the client makes an object of each number and checks none of them.
        response = await self._embeddings.create(model=self.model, input=list(texts), encoding_format="float")
        reply = orjson.loads(response.content)
        vectors = _unit_rows(reply["data"], len(texts))
        self.dimension = vectors.shape[1]
        MODEL_CALLS.labels("embedding", "ok").inc()
        match reply:
            case {"usage": {"prompt_tokens": int(tokens)}} if tokens > 0:
                MODEL_TOKENS.labels("embedding", "input").inc(tokens)
        return vectors


@asynccontextmanager
async def open_embedder(settings: Settings) -> AsyncIterator[Embedder | None]:
    if not settings.embedding_model:
        if settings.semantic_threshold:
            raise SetupError("HUOJIA_SEMANTIC_THRESHOLD needs HUOJIA_EMBEDDING_MODEL")
        yield None
        return
    async with open_provider() as client:
        yield Embedder(
            client, settings.embedding_model, settings.embedding_batch_size, settings.embedding_timeout_seconds
        )


def _unit_rows(items: list[dict[str, Any]], count: int) -> Vectors:
    if len(items) != count:
        raise UnavailableError(f"{len(items)} vectors for {count} texts")
    rows = np.array([item["embedding"] for item in sorted(items, key=lambda item: item.get("index") or 0)], float)
    with np.errstate(all="ignore"):
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    if rows.ndim != 2 or not np.isfinite(rows).all() or not rows.any(axis=1).all():
        raise UnavailableError("a vector is empty, zero or not made of numbers")
    return rows.astype(np.float32)


def _cause(error: Exception) -> str:
    """Never the provider's own message, which may quote the input."""
    if isinstance(error, UnavailableError):
        return str(error)
    if isinstance(error, LookupError | TypeError | ValueError | AttributeError):
        return "a malformed reply"
    return type(error).__name__
