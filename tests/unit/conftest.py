import pytest

from huojia.catalog.compiled import compile_catalog
from huojia.domain.loading import load_pack
from huojia.v1.need_pb2 import Conversation
from product_search.index.snapshot import Snapshot, compile_snapshot
from product_search.understanding.parser import understand
from product_search.understanding.signals import SignalReader


@pytest.fixture(scope="session")
def insurance():
    return load_pack("insurance")


@pytest.fixture(scope="session")
def parse(insurance, cache_dir):
    """Text to Need on the insurance demo, after an earlier message if one is given."""
    snapshot = Snapshot(compile_catalog(insurance.demo, insurance, cache_dir, compile_snapshot), insurance)
    signals = SignalReader(insurance)

    def parse(text, after=None):
        return understand(text, Conversation(need=parse(after) if after else None), snapshot, signals)

    return parse
