"""A Redis of the suite's own: found on PATH or installed, and reachable only by this user."""

import asyncio
import shutil
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from huojia.errors import SetupError
from huojia_cli.children import Child

_PROGRAMS = ("valkey-server", "redis-server")


async def redis_program(cache_dir: Path) -> str:
    if found := next(filter(None, map(shutil.which, _PROGRAMS)), None):
        return found
    prefix = cache_dir / "valkey"
    if not (prefix / "installed").exists():
        print("Installing valkey-server from conda-forge, once…", file=sys.stderr)
        try:
            import rattler

            gateway = rattler.Gateway(cache_dir=cache_dir / "conda")
            machine = rattler.VirtualPackage.detect()
            records = await rattler.solve(["conda-forge"], ["valkey-server>=8"], gateway, virtual_packages=machine)
            await rattler.install(records, prefix, cache_dir=cache_dir / "conda", show_progress=False)
        except Exception as error:
            raise SetupError(
                f"no Redis was found, and none could be installed ({str(error).partition(chr(10))[0]}). "
                "Install valkey-server or redis-server 7 or later, or set HUOJIA_REDIS_URL"
            ) from None
        (prefix / "installed").touch()
    return str(prefix / "bin" / _PROGRAMS[0])


@asynccontextmanager
async def local_redis(cache_dir: Path, data_dir: Path, sockets: Path) -> AsyncIterator[tuple[str, Child]]:
    """Gives its URL and its process."""
    path = sockets / "redis.sock"
    (folder := data_dir / "redis").mkdir(0o700, exist_ok=True)
    options = {
        "port": 0,
        "unixsocket": path,
        "unixsocketperm": 700,
        "dir": folder.resolve(),
        "appendonly": "yes",
        "save": "",
        "logfile": "redis.log",
        "loglevel": "warning",
    }
    arguments = [part for name, value in options.items() for part in (f"--{name}", str(value))]
    child = Child("redis", [await redis_program(cache_dir), *arguments])
    try:
        while not _answers(path):
            if child.has_exited:
                raise SetupError(f"Redis did not start; see {folder / 'redis.log'}")
            await asyncio.sleep(0.005)
        yield f"unix://{path}", child
    finally:
        await child.stop(within=10)


def _answers(path: Path) -> bool:
    with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(path))
        connection.sendall(b"PING\r\n")
        return connection.recv(16).startswith(b"+PONG")
    return False
