"""Keeps a vector for every product of the catalogue version being served."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from huojia.catalog.live import LiveCatalog
from huojia.errors import UnavailableError
from product_search.index.snapshot import Snapshot
from product_search.vectors.embedder import Embedder, Vectors
from product_search.vectors.product_texts import texts_by_row
from product_search.vectors.progress import showing_progress
from product_search.vectors.vector_file import VectorFile

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_FIRST_RETRY_SECONDS = 0.5
_LAST_RETRY_SECONDS = 60
# Nobody is waiting, and a local server may have to load its model first.
_BATCH_SECONDS = 60


class ProductVectors:
    def __init__(self, catalog: LiveCatalog[Snapshot], catalog_file: Path, embedder: Embedder, cache_dir: Path) -> None:
        # Set once all that can be had without the provider is loaded.
        self.warmed = asyncio.Event()
        self._catalog = catalog
        self._catalog_file = catalog_file
        self._embedder = embedder
        self._cache_dir = cache_dir
        self._version = ""
        self._texts: list[str] = []
        self._rows: Vectors | None = None

    def of(self, snapshot: Snapshot) -> Vectors | None:
        """By row, or None until every product has its vector."""
        return self._rows if snapshot.version == self._version else None

    async def watch(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while True:
            try:
                await self._refresh(self._catalog.current)
            except Exception:
                log.warning("The product vectors are incomplete; trying again in %g s", retry, exc_info=True)
                pause, retry = retry, min(retry * 2, _LAST_RETRY_SECONDS)
            else:
                pause, retry = _POLL_SECONDS, _FIRST_RETRY_SECONDS
            self.warmed.set()
            await asyncio.sleep(pause)

    async def _refresh(self, snapshot: Snapshot) -> None:
        if snapshot.version != self._version:
            self._texts = await asyncio.to_thread(texts_by_row, self._catalog_file, snapshot)
            self._version, self._rows = snapshot.version, None
        # Another dimension means that another model now answers to the name.
        if self._rows is None or self._embedder.dimension not in (0, self._rows.shape[1]):
            self._rows = await vectors_of(self._texts, self._embedder, self._cache_dir, before_call=self.warmed.set)


async def vectors_of(
    texts: Sequence[str], embedder: Embedder, cache_dir: Path, before_call: Callable[[], None] = lambda: None
) -> Vectors:
    """Embeds the texts that have no vector yet. Each batch is kept as it arrives, so a failure loses nothing."""
    file = VectorFile(cache_dir, embedder.model)
    kept = await asyncio.to_thread(file.read, texts)
    dimension = embedder.dimension or max(map(len, kept.values()), default=0)
    known = {text: vector for text, vector in kept.items() if len(vector) == dimension}
    # A local model pads each batch to its longest text.
    if missing := sorted(set(texts) - known.keys(), key=lambda text: (len(text), text)):
        before_call()
        with showing_progress(len(missing)) as advance:
            for at in range(0, len(missing), embedder.batch_size):
                batch = missing[at : at + embedder.batch_size]
                rows = await embedder.embed(batch, within=_BATCH_SECONDS)
                if rows.shape[1] != (dimension := dimension or rows.shape[1]):
                    raise UnavailableError(f"the embedder gave {rows.shape[1]} dimensions after giving {dimension}")
                new = dict(zip(batch, rows, strict=True))
                await asyncio.to_thread(file.write, new)
                known |= new
                advance(len(batch))
    return await asyncio.to_thread(np.stack, [known[text] for text in texts])
