"""Where the edge may listen."""

import ipaddress
import os
import random
import socket
from contextlib import suppress
from itertools import chain

from huojia.errors import SetupError
from huojia.settings import Settings

# Below the range that Linux draws on, from a random start so that two processes seldom meet.
_FIRST = random.SystemRandom().randrange(10_000, 32_000)
_unoffered_ports = chain(range(_FIRST, 32_000), range(10_000, _FIRST))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def edge_socket(settings: Settings) -> socket.socket:
    if not (settings.authenticates or is_loopback(settings.host)):
        raise SetupError(
            f"refusing to serve {settings.host} with no authentication: set HUOJIA_JWT_SECRET or HUOJIA_JWKS_URL"
        )
    try:
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        server = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise SetupError(f"cannot listen on {settings.host} port {settings.port}: {cause}") from None
    server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio's own loop leaves a 40 ms wait on.
    return server


def free_port() -> int:
    """One that stays free until it is used: the system's own choice could go to any outgoing connection meanwhile."""
    for port in _unoffered_ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise SetupError("no port is free")
