"""The topology of deploy/compose.yaml, as plain processes."""

import asyncio
import random
import secrets
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import aiohttp
import jwt
from redis.asyncio import Redis

from huojia_cli.serve import SERVICES
from tests.support.processes import RedisServer, eventually
from tests.support.replicas import Replica, make_certificates

OWNER = "shopper"


class Deployment:
    def __init__(self, folder, seed, redis_server):
        self.folder = folder
        self.seed = seed
        self.redis_server = redis_server
        self.redis = Redis.from_url(redis_server.url)
        secret = secrets.token_hex(32)
        self.token = jwt.encode({"sub": OWNER, "exp": time.time() + 24 * 3600}, secret)
        self.http = aiohttp.ClientSession(
            headers={"Authorization": f"Bearer {self.token}"},
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(sock_connect=10, sock_read=10),
        )
        self.replicas = [Replica(service, folder / f"{service}.log") for service in SERVICES for _ in range(2)]
        self.edges = [f"http://{replica.address}" for replica in self.of("event_gateway")]
        settings = {
            "redis_url": redis_server.url,
            "cache_dir": folder / "cache",
            "jwt_secret": secret,
            "admin_token": self.token,  # So that one client reaches every route.
            "rate_limit_per_minute": 1_000_000,
            **make_certificates(folder / "tls"),
        }
        for service in SERVICES[:-1]:
            settings[f"{service}_address"] = "ipv4:" + ",".join(replica.address for replica in self.of(service))
        for replica in self.replicas:
            replica.settings |= settings
        self._crashes = set()

    def of(self, service):
        return [replica for replica in self.replicas if replica.service == service]

    def dice(self, purpose):
        return random.Random(f"{self.seed} {purpose}")

    async def ready(self):
        async def every_edge_is():
            with suppress(aiohttp.ClientError):
                for edge in self.edges:
                    async with self.http.get(f"{edge}/readyz", raise_for_status=True):
                        pass
                return True

        await eventually(every_edge_is, within=30)

    def new_crashes(self):
        """Exceptions that no service expected, logged since the last call."""
        lines = (line for log in self.folder.glob("*.log") for line in log.read_text().split("\n"))
        crashes = {line for line in lines if ('"level":"error"' in line and '"stack"' in line) or "Traceback" in line}
        new, self._crashes = crashes - self._crashes, crashes
        return sorted(new)


@asynccontextmanager
async def deployed(folder, seed):
    async with AsyncExitStack() as stack:
        server = await RedisServer.create(folder, "--appendonly", "yes", "--appendfsync", "always")
        deployment = Deployment(folder, seed, stack.enter_context(server))
        stack.push_async_callback(deployment.redis.aclose)
        stack.push_async_callback(deployment.http.close)
        for replica in deployment.replicas:
            stack.callback(replica.kill)
        await asyncio.gather(*(replica.start() for replica in deployment.replicas))
        await deployment.ready()
        yield deployment


async def together(count, work):
    """Runs `work(number)` that many times at once. The first failure stops the rest."""
    async with asyncio.TaskGroup() as group:
        for number in range(count):
            group.create_task(work(number))
