"""A way to keep runs in flight, and to see what reaches the end of the chain."""

import asyncio

from huojia.rpc.client import seconds_left
from shelf_gateway.blocks import Blocks


class HeldShelf:
    """Keeps every search waiting at its last hop, the shelf check, until released."""

    def __init__(self, monkeypatch):
        self.arrivals = asyncio.Queue()  # The seconds that each call had left.
        self.abandoned = asyncio.Event()
        self._released = asyncio.Event()
        current = Blocks.current

        async def held(blocks):
            self.arrivals.put_nowait(seconds_left(3600))
            try:
                await self._released.wait()
            except asyncio.CancelledError:
                self.abandoned.set()
                raise
            return await current(blocks)

        monkeypatch.setattr(Blocks, "current", held)

    async def reached(self):
        return await asyncio.wait_for(self.arrivals.get(), 10)

    def release(self):
        self._released.set()
