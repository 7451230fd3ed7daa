"""An OpenAI-compatible embedding endpoint on loopback, whose vectors and faults a test chooses."""

import asyncio
import json
import re
import zlib
from contextlib import asynccontextmanager, suppress

DIMENSION = 256


def bag_of_words(text, synonyms=None):
    """Texts are near when they share words or Chinese characters."""
    for word, meaning in (synonyms or {}).items():
        text = text.lower().replace(word, meaning)
    vector = [0.0] * DIMENSION
    for word in re.findall(r"[a-z0-9]+|\w", text.lower()):
        vector[zlib.crc32(word.encode()) % DIMENSION] += 1
    return vector


def one_vector(text):
    return [0.3, 0.5, 0.7]


def reply_with(vectors):
    data = [{"object": "embedding", "index": index, "embedding": vector} for index, vector in enumerate(vectors)]
    return {"object": "list", "data": data, "usage": {"prompt_tokens": len(data)}}


class ScriptedEmbedder:
    """`fault`, when set, maps a request's texts to the body to send instead. While `open` is clear, replies drip."""

    def __init__(self):
        self.vector_of = bag_of_words
        self.fault = None
        self.status = 200
        self.open = asyncio.Event()
        self.open.set()
        self.requests = []
        self.url = ""
        self.handlers = set()

    def take_texts(self):
        """Those asked for since the last time."""
        requests, self.requests = self.requests, []
        return [text for request in requests for text in request["input"]]

    async def handle(self, reader, writer):
        self.handlers.add(asyncio.current_task())
        with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            request = json.loads(await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1])))
            self.requests.append(request)
            writer.write(b"HTTP/1.1 %d X\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n" % self.status)
            while not self.open.is_set():
                writer.write(b"\n")
                await writer.drain()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.open.wait(), 0.02)
            body = self.fault(request["input"]) if self.fault else reply_with(map(self.vector_of, request["input"]))
            writer.write(body if isinstance(body, bytes) else json.dumps(body).encode())
        writer.close()


@asynccontextmanager
async def scripted_embedder():
    embedder = ScriptedEmbedder()
    async with await asyncio.start_server(embedder.handle, "127.0.0.1", 0) as server:
        embedder.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        try:
            yield embedder
        finally:
            for handler in embedder.handlers:
                handler.cancel()
            await asyncio.gather(*embedder.handlers)
