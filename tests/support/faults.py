"""Faults injected into the services that run in the test's own process."""

import asyncio

from prometheus_client import REGISTRY

from shelf_gateway.catalog_source import CatalogSource


class Faults:
    def __init__(self, monkeypatch):
        self._patch = monkeypatch.setattr
        self.mend = monkeypatch.undo

    def before(self, owner, method, action):
        """Awaits `action()` ahead of each call to an async method."""
        real = getattr(owner, method)

        async def patched(*arguments, **options):
            await action()
            return await real(*arguments, **options)

        self._patch(owner, method, patched)

    def fail(self, owner, method, error=RuntimeError, times=1_000_000):
        remaining = iter(range(times))

        async def raise_error():
            if next(remaining, None) is not None:
                raise error("injected")

        self.before(owner, method, raise_error)

    def hold(self, owner=CatalogSource, method="statuses"):
        """Calls wait until the event that is returned is set."""
        gate = asyncio.Event()
        self.before(owner, method, gate.wait)
        return gate

    def lose_dossiers(self, *prod_nos):
        """With no product named, all of them."""
        real = CatalogSource.dossiers

        async def dossiers(source, wanted):
            return await real(source, [each for each in wanted if prod_nos and each not in prod_nos])

        self._patch(CatalogSource, "dossiers", dossiers)


def counted(counter, **labels):
    return REGISTRY.get_sample_value(f"huojia_{counter}_total", labels) or 0
