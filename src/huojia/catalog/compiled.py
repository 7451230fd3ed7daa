"""A service's own form of a catalogue, built once for each content and kept in the cache folder."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import huojia
from huojia.catalog.jsonl import MAX_CATALOG_BYTES, parse_catalog
from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.settings import Settings
from huojia.text import digest
from huojia.v1.product_pb2 import ProductDossier

Builder = Callable[[Iterator[ProductDossier], Pack, Path], None]

_KEPT = 6
_ABANDONED_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Compiled:
    folder: Path
    version: str


def catalog_file(settings: Settings, pack: Pack) -> Path:
    if file := settings.catalog or pack.demo:
        return file
    raise SetupError(f"the pack {pack.name!r} has no demo.jsonl; give a catalogue with --catalog or HUOJIA_CATALOG")


def read_catalog(file: Path, pack: Pack) -> tuple[str, Iterator[ProductDossier]]:
    """The file's version, and its products, which are parsed only as they are read."""
    try:
        if file.stat().st_size > MAX_CATALOG_BYTES:
            raise SetupError(f"{file} is larger than the limit of {MAX_CATALOG_BYTES >> 20} MiB")
        data = file.read_bytes()
    except OSError as error:
        raise SetupError(f"{file}: {error.strerror}") from None

    def products() -> Iterator[ProductDossier]:
        if file.suffix.lower() in (".jsonl", ".ndjson", ""):
            yield from parse_catalog(data, str(file))
        else:
            from huojia.importer.convert import read_products

            yield from read_products(data, str(file), pack)

    return digest(data), products()


def compile_catalog(file: Path, pack: Pack, cache_dir: Path, build: Builder) -> Compiled:
    catalog_version, products = read_catalog(file, pack)
    folder = compiled_folder(catalog_version, file, pack, cache_dir, build)
    shelf = folder.parent
    try:
        if not folder.exists():
            shelf.mkdir(0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=shelf, prefix=".") as scratch:
                (built := Path(scratch, "built")).mkdir()
                build(products, pack, built)
                with suppress(OSError):  # Another replica finished first.
                    built.rename(folder)
        os.utime(folder)
    except OSError as error:
        raise SetupError(f"cannot write the index under {cache_dir} (HUOJIA_CACHE_DIR): {error.strerror}") from None
    with suppress(OSError):  # Another replica is pruning too.
        _prune(shelf)
    return Compiled(folder, catalog_version)


def compiled_folder(catalog_version: str, file: Path, pack: Pack, cache_dir: Path, build: Builder) -> Path:
    service = service_of(build)
    return cache_dir / service / digest(catalog_version, file.suffix, pack.version, _code_version(service))


def service_of(build: Builder) -> str:
    return build.__module__.partition(".")[0]


def _prune(shelf: Path) -> None:
    """Removes all but the latest versions, and the scratch folders of builds that were killed."""
    old = sorted(shelf.glob("[!.]*"), key=lambda each: each.stat().st_mtime)[:-_KEPT]
    abandoned = [each for each in shelf.glob(".*") if each.stat().st_mtime < time.time() - _ABANDONED_SECONDS]
    for folder in old + abandoned:
        shutil.rmtree(folder)


def _code_version(service: str) -> str:
    """What was compiled is only ever read by the code that wrote it, so it needs no format version."""
    roots = (Path(huojia.__path__[0]), Path(sys.modules[service].__path__[0]))
    sources = (file.read_bytes() for root in roots for file in sorted(root.rglob("*.py")))
    return digest(sys.version, version("tantivy"), version("numpy"), *sources)
