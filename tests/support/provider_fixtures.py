"""A pytest plugin with the scripted model, and a suite that uses it."""

import asyncio

import pytest

from tests.support.provider import Provider
from tests.support.suite import running_suite


@pytest.fixture(scope="module")
async def provider_server():
    """Every client that is opened meanwhile talks to it."""
    provider = Provider()
    async with await asyncio.start_server(provider.serve, "127.0.0.1", 0) as server:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1")
            yield provider


@pytest.fixture
def provider(provider_server):
    yield provider_server
    provider_server.check_and_reset()


@pytest.fixture(scope="module")
async def model_suite(provider_server, redis_url, cache_dir):
    """The insurance demo with the scripted model."""
    async with running_suite(redis_url=redis_url, cache_dir=cache_dir, model="scripted") as suite:
        yield suite
