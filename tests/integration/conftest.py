from functools import partial

import pytest

from tests.support.client import fresh_id
from tests.support.faults import Faults
from tests.support.shop import PRODUCTS
from tests.support.suite import running_suite, write_catalog


@pytest.fixture(scope="session")
async def shop(redis_url, cache_dir, tmp_path_factory):
    """A suite on the small catalogue, shared by every test that leaves it as it found it."""
    catalog = write_catalog(tmp_path_factory.mktemp("shop") / "catalog.jsonl", PRODUCTS)
    async with running_suite(redis_url=redis_url, cache_dir=cache_dir, catalog=catalog) as suite:
        yield suite


@pytest.fixture
def ask(shop):
    """One turn at the shop, in a channel of the test's own, so that its cache starts cold."""
    return partial(shop.turn, channel=fresh_id())


@pytest.fixture
async def delist(shop):
    """Blocks products until the test ends."""
    blocked = []

    async def block(*prod_nos):
        blocked.extend(prod_nos)
        for prod_no in prod_nos:
            await shop.set_on_sale(prod_no, False)

    yield block
    for prod_no in blocked:
        await shop.set_on_sale(prod_no, True)


@pytest.fixture
def faults():
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield Faults(monkeypatch)
