"""Closed-loop load, with a client light enough to share two cores with what it measures."""

import asyncio
import statistics
import time
from dataclasses import dataclass

import httptools
import orjson


class Connection:
    """One keep-alive HTTP/1.1 connection to loopback."""

    def __init__(self, port):
        self._port = port
        self._streams = None

    async def request(self, method, path, body=None):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        data = b"" if body is None else orjson.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        self._body, self._complete = [], False
        parser = httptools.HttpResponseParser(self)
        while not self._complete:
            if not (received := await reader.read(1 << 16)):
                raise ConnectionError("the server closed the connection")
            parser.feed_data(received)
        if parser.get_status_code() >= 300:
            raise RuntimeError(f"{method} {path}: {parser.get_status_code()} {b''.join(self._body)[:200]}")
        return b"".join(self._body)

    def on_body(self, chunk):
        self._body.append(chunk)

    def on_message_complete(self):
        self._complete = True

    def close(self):
        if self._streams:
            self._streams[1].close()


@dataclass
class Result:
    p50: float  # Milliseconds.
    p95: float
    per_second: float

    @classmethod
    def median_of(cls, results):
        return cls(*(statistics.median(getattr(each, name) for each in results) for name in cls.__annotations__))

    def __str__(self):
        return f"{self.p50:.1f} / {self.p95:.1f}"


async def measure(new_client, jobs, clients=1):
    """Each client takes the next job as soon as it is free. A client returns the seconds that count for a job."""
    pending, seconds = iter(jobs), []

    async def work():
        async with new_client() as run:
            for job in pending:
                seconds.append(await run(job))

    began = time.perf_counter()
    await asyncio.gather(*(work() for _ in range(clients)))
    cuts = statistics.quantiles(seconds, n=20, method="inclusive")
    return Result(cuts[9] * 1000, cuts[18] * 1000, len(seconds) / (time.perf_counter() - began))


async def timed(awaitable):
    began = time.perf_counter()
    await awaitable
    return time.perf_counter() - began
