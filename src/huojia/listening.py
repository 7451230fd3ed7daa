"""Where the edge may listen."""

import ipaddress
import os
import socket

from huojia.errors import SetupError
from huojia.settings import Settings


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
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise SetupError(f"cannot listen on {settings.host} port {settings.port}: {cause}") from None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
