"""A connection that can be made faulty."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    """Stands between clients and a loopback port."""

    def __init__(self, port):
        self.port = port  # New connections follow a change.
        self._links = set()
        self._silenced = set()
        self.lose_reply_to = None  # Bytes that mark one request, whose connection then drops instead of answering.

    def silence(self):
        """As a lost network does: the open connections stay open and carry nothing."""
        self._silenced |= self._links

    @asynccontextmanager
    async def serving(self):
        async with await asyncio.start_server(self._link, "127.0.0.1", 0) as server:
            try:
                yield server.sockets[0].getsockname()[1]
            finally:
                for link in self._links:
                    link.close()

    async def _link(self, requests, client):
        self._links.add(client)
        replies, server = await asyncio.open_connection("127.0.0.1", self.port)
        doomed = False

        async def carry(source, sink):
            nonlocal doomed
            with suppress(OSError):
                while data := await source.read(65536):
                    if sink is server and self.lose_reply_to and self.lose_reply_to in data:
                        self.lose_reply_to, doomed = None, True
                    if sink is client and doomed:
                        break
                    if client not in self._silenced:
                        sink.write(data)
            client.close()
            server.close()

        await asyncio.gather(carry(requests, server), carry(replies, client))
