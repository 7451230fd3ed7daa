"""Installs Aegra under .tools/, and runs it at its fastest on a graph of nine empty nodes."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

import psutil
import rattler
from platformdirs import user_cache_path

from bench.load import Connection, timed
from huojia.listening import free_port
from huojia_cli.local_redis import redis_program

PREFIX = Path(".tools/aegra").resolve()
_GRAPH = """
from typing import TypedDict
from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph

class State(TypedDict):
    message: str

async def node(state):
    get_stream_writer()({"type": "step"})

builder, previous = StateGraph(State), START
for name in "abcdefghi":
    builder.add_node(name, node).add_edge(previous, name)
    previous = name
graph = builder.compile()
"""
_SETTINGS = {
    "HOST": "127.0.0.1",
    "REDIS_BROKER_ENABLED": "true",
    "WORKER_COUNT": "3",
    "N_JOBS_PER_WORKER": "11",
    "SQLALCHEMY_POOL_SIZE": "30",
    "AUTH_TYPE": "noop",
    "CRON_ENABLED": "false",
    "OTEL_SDK_DISABLED": "true",
    "LANGSMITH_TRACING": "false",
}


async def install():
    if not (PREFIX / "bin/aegra").exists():
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], ["python=3.12", "postgresql"], virtual_packages=machine)
        await rattler.install(records, PREFIX, show_progress=False)
        packages = ["aegra-api==0.11.*", "aegra-cli==0.11.*", "uvloop", "httptools"]
        _run(Path(sys.executable).with_name("uv"), "pip", "install", "-p", PREFIX / "bin/python", *packages)


@asynccontextmanager
async def running(scratch, instances):
    """Gives the instances' ports, and the process ids of everything that they need."""
    await install()
    (folder := scratch / "aegra").mkdir()
    (folder / "graph.py").write_text(_GRAPH)
    (folder / "aegra.json").write_text(json.dumps({"graphs": {"empty": "./graph.py:graph"}}))
    database, redis, ports = free_port(), free_port(), [free_port() for _ in range(instances)]
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    if user:
        scratch.chmod(0o755)
        shutil.chown(folder, user)
    _run(PREFIX / "bin/initdb", "-D", folder / "data", "-U", "aegra", "-A", "trust", user=user, cwd=folder)
    environment = os.environ | _SETTINGS | {"PATH": f"{PREFIX / 'bin'}:{os.environ['PATH']}"}
    environment |= {
        "DATABASE_URL": f"postgresql://aegra@127.0.0.1:{database}/postgres",
        "REDIS_URL": f"redis://127.0.0.1:{redis}",
    }
    with ExitStack() as stack:

        def start(*command, **options):
            return stack.enter_context(_process(command, folder, **options)).pid

        pids = [
            start(
                PREFIX / "bin/postgres", "-D", "data", "-h", "127.0.0.1", "-p", database, "-k", "", "-N", 300, user=user
            ),
            start(await redis_program(user_cache_path("huojia")), "--port", redis, "--bind", "127.0.0.1", "--save", ""),
        ]
        for port in ports:  # One at a time, since the first creates the tables.
            pids.append(start(PREFIX / "bin/aegra", "serve", "--host", "127.0.0.1", "--port", port, env=environment))
            await _until_healthy(port)
        yield ports, pids


@asynccontextmanager
async def client(ports):
    """`ports` is an iterator, so that clients spread over the instances."""

    async def turn(message):
        body = {"assistant_id": "empty", "input": {"message": message}, "stream_mode": ["custom"], "durability": "exit"}
        events = await http.request("POST", f"/threads/{uuid.uuid4()}/runs/stream", body)
        # Under load a stream is now and then cut short, which counts as a turn all the same.
        assert b"event: error" not in events, events[-300:]

    with closing(Connection(next(ports))) as http:
        yield lambda job: timed(turn(job[1][-1]))


async def _until_healthy(port):
    async with asyncio.timeout(120):
        while True:
            with suppress(OSError, RuntimeError), closing(Connection(port)) as http:
                return await http.request("GET", "/health")
            await asyncio.sleep(0.5)


def _run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL, **options)


@contextmanager
def _process(command, folder, **options):
    with (folder / "log").open("a") as log:
        process = psutil.Popen(list(map(str, command)), cwd=folder, stdout=log, stderr=log, **options)
    try:
        yield process
    finally:
        family = [process, *process.children(recursive=True)]
        for action in (psutil.Process.terminate, psutil.Process.kill):
            for each in family:
                with suppress(psutil.NoSuchProcess):
                    action(each)
            _, family = psutil.wait_procs(family, timeout=10)
