"""The suite on a real Redis Cluster."""

import asyncio
import signal
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from redis.asyncio import Redis

from chaos.shopper import MESSAGES
from huojia.listening import free_port
from tests.support.processes import RedisServer, environment, eventually
from tests.support.replicas import DEPLOY
from tests.support.suite import running_suite

_SLOTS = 16384
_NODE_OPTIONS = "--cluster-enabled yes --cluster-node-timeout 2000 --appendonly yes --repl-diskless-sync-delay 0"


async def integration_tests(deployment, nodes):
    async with _cluster(deployment.folder, nodes, replicated=False) as servers:
        tests = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "pytest", "-q", "--tb=short", "--show-capture=no", "tests/integration"),
            cwd=DEPLOY.parent,
            env=environment(HUOJIA_TEST_REDIS_URL=servers[0].url),
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            output = (await tests.communicate())[0].decode().strip()
        finally:
            if tests.returncode is None:
                tests.kill()
        assert tests.returncode == 0, output
        sizes = [await _ask(server, "DBSIZE") for server in servers]
    assert all(sizes), f"a node was never used: {sizes}"
    return f"tests/integration on {nodes} nodes holding {sizes} keys: {output.rpartition(chr(10))[2]}"


async def failover(deployment, turns):
    """Loses each primary in turn, beginning with the one that HUOJIA_REDIS_URL names."""
    seconds = []
    async with (
        _cluster(deployment.folder, 3, replicated=True) as servers,
        running_suite(redis_url=servers[0].url, cache_dir=deployment.folder / "cache") as suite,
    ):
        for server, fault in zip(servers, (signal.SIGKILL, signal.SIGSTOP, signal.SIGKILL), strict=False):
            blocked = (await suite.turn(MESSAGES[1])).prod_nos[0]
            await suite.set_on_sale(blocked, False)
            server.process.send_signal(fault)
            began = time.monotonic()
            await eventually(partial(_all_answered, suite, turns, blocked), within=60)
            seconds.append(f"{time.monotonic() - began:.1f} s")
    return f"a primary killed, one frozen and one killed: {turns} turns in a row again after {', '.join(seconds)}"


async def _all_answered(suite, turns, blocked):
    for _ in range(turns):
        response = await suite.http.send_message(MESSAGES[1])
        if response.status_code == 503:
            return False
        turn = await suite.http.follow(response.json())
        if turn.types[-1:] != ["agent:done"]:
            return False
        assert blocked not in turn.prod_nos, "a block was lost"
    return True


@asynccontextmanager
async def _cluster(folder, primaries, replicated):
    """Gives the primaries, then their replicas."""
    async with AsyncExitStack() as stack:
        servers = []
        for _ in range(primaries * (1 + replicated)):
            bus, own = free_port(), Path(tempfile.mkdtemp(dir=folder))
            server = await RedisServer.create(own, "--cluster-port", str(bus), *_NODE_OPTIONS.split())
            servers.append(stack.enter_context(server))
            await _ask(servers[0], "CLUSTER", "MEET", "127.0.0.1", server.port, bus)
        for index, server in enumerate(servers[:primaries]):
            first, after = index * _SLOTS // primaries, (index + 1) * _SLOTS // primaries
            await _ask(server, "CLUSTER", "ADDSLOTSRANGE", first, after - 1)
        for server in servers:
            await _until_it_says(server, ["CLUSTER", "INFO"], "cluster_state:ok")
        for primary, replica in zip(servers, servers[primaries:], strict=False):
            await _ask(replica, "CLUSTER", "REPLICATE", await _ask(primary, "CLUSTER", "MYID"))
            await _until_it_says(replica, ["ROLE"], "'connected'")
        yield servers


async def _ask(server, *command):
    async with Redis.from_url(server.url, protocol=2) as node:
        return await node.execute_command(*command)


async def _until_it_says(server, command, words):
    async def says():
        return words in str(await _ask(server, *command))

    await eventually(says, within=30)
