"""Real processes for tests: Redis, and the `huojia` command."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from huojia.listening import free_port
from huojia_cli.local_redis import redis_program

HUOJIA = str(Path(sys.executable).with_name("huojia"))
NO_PROVIDER = f"http://127.0.0.1:{free_port()}/v1"  # Nothing listens there.


def environment(**extra):
    """This process's environment without the developer's own settings or model provider."""
    ambient = {key: value for key, value in os.environ.items() if not key.startswith(("HUOJIA_", "OPENAI_", "OTEL_"))}
    return ambient | {"OPENAI_BASE_URL": NO_PROVIDER} | extra


def huojia(*arguments, cwd=None, **env):
    command = [HUOJIA, *map(str, arguments)]
    return subprocess.run(command, env=environment(**env), cwd=cwd, capture_output=True, text=True, timeout=120)


@dataclass
class Up:
    process: subprocess.Popen
    url: str
    data_dir: Path

    @property
    def note(self):
        """Has `pids` and `grpcPorts` by service, and `settings`."""
        return json.loads((self.data_dir / "instance.json").read_text())


@contextmanager
def huojia_up(data_dir, *arguments, stderr=None, **env):
    port = free_port()
    command = [HUOJIA, "up", "--port", str(port), "--data-dir", str(data_dir), *map(str, arguments)]
    with subprocess.Popen(command, env=environment(**env), stdout=subprocess.PIPE, stderr=stderr, text=True) as process:
        try:
            assert "is ready" in process.stdout.readline()
            yield Up(process, f"http://127.0.0.1:{port}", Path(data_dir))
        finally:
            process.terminate()


class RedisServer:
    """On a loopback port, which it keeps when it is stopped and started again."""

    def __init__(self, program, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._command = [program, "--port", str(self.port), "--bind", "127.0.0.1", "--dir", str(folder)]
        self._command += ["--save", "", *options]

    @classmethod
    async def create(cls, folder, *options):
        return cls(await redis_program(user_cache_path("huojia")), folder, *options)

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as connection:
                connection.sendall(b"PING\r\n")
                if connection.recv(16).startswith(b"+PONG"):
                    return self
            time.sleep(0.01)
        raise RuntimeError("Redis did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


async def eventually(check, within=10):
    """The first true result of an async check, for a change that nothing announces."""
    async with asyncio.timeout(within):
        while not (result := await check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result
