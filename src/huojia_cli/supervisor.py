"""`huojia up`: Redis and the services as child processes, restarted if they die."""

import asyncio
import http.client
import sys
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress
from importlib.resources import files
from pathlib import Path

from huojia.catalog import LAST_GOOD_VARIABLE
from huojia.errors import SetupError
from huojia.listening import edge_socket, free_port
from huojia.settings import Settings
from huojia_cli.children import Child
from huojia_cli.data_folder import holding, leave_note, socket_addresses, socket_folder
from huojia_cli.local_redis import local_redis
from huojia_cli.serve import SERVICES, stop_signal

# Calls within a process are cheaper, and the search is about half of a turn's work.
# They stop from the last to the first, so the host drains while all that its runs need is still there.
_PROCESSES = (("product_search",), ("shelf_gateway", "event_gateway", "host_agent"))
_POLL_SECONDS = 0.05
_SLOW_START_SECONDS = 8


async def supervise(settings: Settings) -> None:
    """A signal stops whatever has been started so far, in order."""
    stopping = asyncio.create_task(stop_signal().wait())
    suite = asyncio.create_task(_run_suite(settings))
    await asyncio.wait([stopping, suite], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    suite.cancel()
    with suppress(asyncio.CancelledError):
        await suite


async def _run_suite(settings: Settings) -> None:
    with edge_socket(settings) as probe:
        port = probe.getsockname()[1]
    async with AsyncExitStack() as stack:
        if not stack.enter_context(holding(settings.data_dir)):
            raise SetupError(
                f"another huojia is using the data folder {settings.data_dir}; give this one its own --data-dir"
            )
        sockets = stack.enter_context(socket_folder())
        children: list[Child] = []
        redis_url = settings.redis_url
        if not redis_url:
            redis_url, redis = await stack.enter_async_context(
                local_redis(settings.cache_dir, settings.data_dir, sockets)
            )
            children.append(redis)
        outliving_services = await stack.enter_async_context(AsyncExitStack())
        addresses = socket_addresses(sockets, SERVICES[:-1])
        shared = {"redis_url": redis_url, "port": str(port), **addresses, **what_is_served(settings)}
        # gRPC trusts its callers, so with authentication on, other local users get no port to call.
        grpc_ports = {} if settings.authenticates else {name: free_port() for name in SERVICES[:-1]}
        services = [_start(names, shared, grpc_ports, sockets) for names in _PROCESSES]
        children += services
        for child in services:
            stack.push_async_callback(child.stop, settings.drain_seconds + 3)

        if not settings.redis_url:
            from huojia_cli.forgetting import forgetting  # Slow to import, so the services get a head start.

            await outliving_services.enter_async_context(forgetting(redis_url))

        def note() -> None:
            pids = {name: child.process.pid for child in children for name in child.name.split("+")}
            reach = {"settings": shared, "grpcPorts": grpc_ports, "sockets": str(sockets)}
            leave_note(settings.data_dir, reach | {"pids": pids})

        await _until_ready(children, settings.host, port)
        note()
        _announce(settings, port, grpc_ports)
        while True:
            if _restarted_any(children, sockets):
                note()
            await asyncio.sleep(_POLL_SECONDS)


def what_is_served(settings: Settings) -> dict[str, str]:
    """In words that mean the same from any folder."""
    is_shipped = any(pack.name == settings.domain for pack in files("huojia").joinpath("packs").iterdir())
    return {
        "catalog": str(settings.catalog.absolute()) if settings.catalog else "",
        "domain": settings.domain if is_shipped else str(Path(settings.domain).resolve()),
    }


def _start(services: Sequence[str], shared: dict[str, str], grpc_ports: dict[str, int], sockets: Path) -> Child:
    listens = {name: f"{shared[f'{name}_address']},127.0.0.1:{port}" for name, port in grpc_ports.items()}
    arguments = [f"{name}={listens.get(name, '')}" for name in services]
    own = shared | {"metrics_port": ""}
    environment = {f"HUOJIA_{key.upper()}": value for key, value in own.items()}
    environment |= {"PROMETHEUS_MULTIPROC_DIR": str(sockets), "OPENBLAS_NUM_THREADS": "1"}
    environment[LAST_GOOD_VARIABLE] = str(sockets)
    return Child("+".join(services), [sys.executable, "-P", "-m", "huojia_cli.serve", *arguments], environment)


async def _until_ready(children: Sequence[Child], host: str, port: int) -> None:
    slow_after = time.monotonic() + _SLOW_START_SECONDS
    while True:
        if failed := next((child for child in children if child.has_exited), None):
            raise SetupError(failed.last_words())
        status, answer = await asyncio.to_thread(_readiness, host, port)
        if status == 200:
            return
        if time.monotonic() > slow_after:
            if b"Redis" in answer:
                raise SetupError("Redis does not answer at HUOJIA_REDIS_URL")
            print("Still starting. A large catalogue is indexed once, and kept for next time.", file=sys.stderr)
            slow_after = float("inf")
        await asyncio.sleep(_POLL_SECONDS)


def _readiness(host: str, port: int) -> tuple[int, bytes]:
    with (
        suppress(OSError, http.client.HTTPException),
        closing(http.client.HTTPConnection(host, port, timeout=3)) as edge,
    ):
        edge.request("GET", "/readyz")
        response = edge.getresponse()
        return response.status, response.read()
    return 0, b""


def _announce(settings: Settings, port: int, grpc_ports: dict[str, int]) -> None:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    lines = [f"huojia is ready at http://{host}:{port}  (Ctrl-C stops it)"]
    lines += [f"  {name:<15} gRPC on 127.0.0.1:{grpc_port}" for name, grpc_port in reversed(grpc_ports.items())]
    print("\n".join([*lines, f"  {'data':<15} {settings.data_dir}"]), flush=True)


def _restarted_any(children: Sequence[Child], metrics: Path) -> bool:
    for child in [child for child in children if child.has_exited and child.restart_at is None]:
        when = f" in {pause} s" if (pause := child.plan_restart()) else ""
        print(f"huojia: restarting {child.name}{when}: {child.last_words()}", file=sys.stderr)
        for gauges in metrics.glob(f"gauge_live*_{child.process.pid}.db"):  # Or its streams would count as open.
            gauges.unlink()
    due = [child for child in children if child.restart_at is not None and child.restart_at <= time.monotonic()]
    for child in due:
        child.start()
    return bool(due)
