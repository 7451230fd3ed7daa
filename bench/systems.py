"""Starts what is measured, and reads its memory."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from huojia.listening import free_port

HUOJIA = str(Path(sys.executable).with_name("huojia"))


@dataclass
class Suite:
    pid: int
    port: int
    grpc_ports: dict
    ready_seconds: float


def environment(scratch):
    """The defaults, with nothing switched off but the rate limit."""
    ambient = {name: value for name, value in os.environ.items() if not name.startswith(("HUOJIA_", "OTEL_"))}
    own = {"HUOJIA_RATE_LIMIT_PER_MINUTE": "0", "HUOJIA_CACHE_DIR": str(scratch / "cache"), "HUOJIA_LOG_LEVEL": "ERROR"}
    return ambient | own


@contextmanager
def huojia_up(scratch, data_dir, *arguments):
    port, began = free_port(), time.perf_counter()
    command = [HUOJIA, "up", "--port", str(port), "--data-dir", str(data_dir), *map(str, arguments)]
    with subprocess.Popen(command, env=environment(scratch), stdout=subprocess.PIPE) as process:
        try:
            if b"ready" not in process.stdout.readline():
                raise SystemExit("huojia did not start")
            seconds = time.perf_counter() - began
            yield Suite(process.pid, port, json.loads((data_dir / "instance.json").read_text())["grpcPorts"], seconds)
        finally:
            process.terminate()


def command_seconds(scratch, *arguments):
    began = time.perf_counter()
    subprocess.run([HUOJIA, *map(str, arguments)], env=environment(scratch), check=True, capture_output=True)
    return time.perf_counter() - began


def memory_mib(*pids):
    """The proportional set size of these processes and all their children."""
    roots = [psutil.Process(pid) for pid in pids]
    return sum(each.memory_full_info().pss for root in roots for each in (root, *root.children(recursive=True))) >> 20
