import os
from contextlib import AsyncExitStack

import pytest
from hypothesis import settings as hypothesis_settings
from redis.asyncio import Redis, RedisCluster

import huojia_cli  # noqa: F401  Before grpc, so that tests run it as the command does.
from tests.support.processes import NO_PROVIDER, RedisServer
from tests.support.suite import running_suite, write_catalog

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# No test may reach a developer's own Redis, model provider or collector.
for name in [name for name in os.environ if name.startswith(("HUOJIA_", "OPENAI_", "OTEL_"))]:
    if not name.startswith("HUOJIA_TEST_"):  # These name servers that were set up for the tests.
        del os.environ[name]
os.environ["OPENAI_BASE_URL"] = NO_PROVIDER


@pytest.fixture(scope="session")
def cache_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="session")
async def redis_url(tmp_path_factory):
    if url := os.environ.get("HUOJIA_TEST_REDIS_URL"):
        yield url
        return
    with await RedisServer.create(tmp_path_factory.mktemp("redis")) as server:
        yield server.url


@pytest.fixture(scope="session")
async def redis(redis_url):
    async with Redis.from_url(redis_url) as client:
        if (await client.info("cluster"))["cluster_enabled"]:
            async with RedisCluster.from_url(redis_url) as cluster:
                yield cluster
        else:
            yield client


@pytest.fixture(scope="session")
async def suite(redis_url, cache_dir):
    """The insurance demo, shared by every test that leaves it as it found it."""
    async with running_suite(redis_url=redis_url, cache_dir=cache_dir) as suite:
        yield suite


@pytest.fixture
async def start_suite(redis_url, cache_dir, tmp_path):
    """Starts a suite of the test's own, with any settings, on the demo or on a list of products."""
    async with AsyncExitStack() as stack:

        async def start(products=None, **settings):
            if products is not None:
                settings["catalog"] = write_catalog(tmp_path / "catalog.jsonl", products)
            return await stack.enter_async_context(
                running_suite(**{"redis_url": redis_url, "cache_dir": cache_dir} | settings)
            )

        yield start
