"""An operator's services on loopback: the shipped example, behind a layer that records calls and injects faults."""

import asyncio
import json
import socket
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass

import uvicorn
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from examples.downstream_service import create_app

HANG = "hang"
DRIP = "drip"


@dataclass
class Call:
    body: dict
    headers: dict


class OperatorServices:
    """`script[path]` maps a request to a reply: JSON, bytes, a status, a Response, HANG, DRIP, or None to pass."""

    def __init__(self, file, token, url):
        self.file = file
        self.url = url
        self.script = {}
        self.calls = defaultdict(list)
        self._example = create_app(file, token)

    def answer(self, path, reply):
        self.script[path] = lambda _: reply

    async def __call__(self, scope, receive, send):
        request = Request(scope, receive)
        body = await request.body()
        self.calls[scope["path"]].append(Call(json.loads(body), dict(request.headers)))
        reply = self.script.get(scope["path"], lambda _: None)(json.loads(body))

        async def replay():
            return {"type": "http.request", "body": body}

        if reply is None:
            await self._example(scope, replay, send)
        elif reply == HANG:
            await receive()
        elif reply == DRIP:
            await send({"type": "http.response.start", "status": 200})
            gone = asyncio.ensure_future(receive())
            while not (await asyncio.wait([gone], timeout=0.02))[0]:
                await send({"type": "http.response.body", "body": b" ", "more_body": True})
        else:
            await _response(reply)(scope, receive, send)


def _response(reply):
    if isinstance(reply, Response):
        return reply
    if isinstance(reply, int):
        return Response(status_code=reply)
    return Response(reply) if isinstance(reply, bytes) else JSONResponse(reply)


def listing(*prod_nos, **fields):
    return {"products": [{"prodNo": prod_no, **fields} for prod_no in prod_nos]}


@asynccontextmanager
async def operator_services(file, token=None):
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        services = OperatorServices(file, token, f"http://127.0.0.1:{listener.getsockname()[1]}")
        config = uvicorn.Config(services, lifespan="off", ws="none", log_config=None, timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        config.load()
        server.lifespan = config.lifespan_class(config)
        await server.startup([listener])
        try:
            yield services
        finally:
            await server.shutdown()
