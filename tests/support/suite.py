"""The four services in the test's own process, over real gRPC on loopback. Any of them can be stopped and started."""

import json
from contextlib import AsyncExitStack, asynccontextmanager

from huojia.listening import free_port
from huojia.rpc.client import open_channel
from huojia.settings import Settings
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia.v1.product_search_pb2_grpc import ProductSearchStub
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from huojia_cli.serve import SERVICES, running
from tests.support.client import Client
from tests.support.processes import eventually

ADMIN = {"Authorization": "Bearer test-admin-token"}


def write_catalog(file, products):
    file.write_text("".join(json.dumps(product, ensure_ascii=False) + "\n" for product in products), "utf-8")
    return file


class Suite:
    def __init__(self, settings):
        self.settings = settings
        self.http = Client(f"http://127.0.0.1:{settings.port}")
        self.channels = {name: open_channel(getattr(settings, f"{name}_address"), settings) for name in SERVICES[:3]}
        self.shelf = ShelfGatewayStub(self.channels["shelf_gateway"])
        self.search = ProductSearchStub(self.channels["product_search"])
        self.host = HostAgentStub(self.channels["host_agent"])
        self.turn = self.http.turn
        self._running = {}

    async def start(self, service):
        self._running[service] = AsyncExitStack()
        await self._running[service].enter_async_context(running(service, self.settings))

    async def stop(self, service):
        await self._running.pop(service).aclose()

    async def ready(self):
        async def is_ready():
            return (await self.http.get("/readyz")).status_code == 200

        await eventually(is_ready)

    async def set_on_sale(self, prod_no, on_sale):
        response = await self.http.put(f"/admin/products/{prod_no}/shelf", json={"onSale": on_sale}, headers=ADMIN)
        assert response.status_code == 200, response.text
        return response.json()

    async def close(self):
        await self.http.aclose()
        for channel in self.channels.values():
            await channel.close()
        for service in reversed(SERVICES):
            if service in self._running:
                await self.stop(service)


@asynccontextmanager
async def running_suite(**overrides):
    addresses = {f"{name}_address": f"127.0.0.1:{free_port()}" for name in SERVICES[:3]}
    defaults = {"port": free_port(), "admin_token": "test-admin-token", "rate_limit_per_minute": 0, "drain_seconds": 1}
    suite = Suite(Settings(**addresses | defaults | overrides))
    try:
        for service in SERVICES:
            await suite.start(service)
        await suite.ready()
        yield suite
    finally:
        await suite.close()
