"""One model's product vectors, kept in the cache folder under the hash of the text that each was made from."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from huojia.errors import SetupError
from huojia.text import digest
from product_search.vectors.embedder import Vectors


class VectorFile:
    def __init__(self, cache_dir: Path, model: str) -> None:
        self._path = cache_dir / "vectors" / f"{digest(model)}.sqlite"

    def read(self, texts: Sequence[str]) -> dict[str, Vectors]:
        """Those that are kept, by text."""
        wanted = {digest(text): text for text in texts}
        with self._opened() as database:
            rows = database.execute("SELECT hash, vector FROM vectors")
            return {wanted[key]: np.frombuffer(vector, np.float32) for key, vector in rows if key in wanted}

    def write(self, vectors: Mapping[str, Vectors]) -> None:
        rows = [(digest(text), vector.tobytes()) for text, vector in vectors.items()]
        with self._opened() as database:
            database.executemany("REPLACE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (hash TEXT PRIMARY KEY, vector BLOB)")
                yield database
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"cannot keep product vectors in {self._path}: {error}") from None
