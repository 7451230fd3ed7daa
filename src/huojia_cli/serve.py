"""Runs services in this process."""

import asyncio
import gc
import logging
import resource
import signal
import sys
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from importlib import import_module

from huojia.errors import SetupError
from huojia.logs import configure_logs
from huojia.settings import Settings, load_settings
from huojia.tracing import exporting_spans

# Each calls the one before.
SERVICES = ("shelf_gateway", "product_search", "host_agent", "event_gateway")


def running(service: str, settings: Settings) -> AbstractAsyncContextManager[None]:
    started: AbstractAsyncContextManager[None] = import_module(f"{service}.bootstrap").running(settings)
    return started


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def serve_until_signalled(services: Mapping[str, Settings], *, announce: bool = True) -> None:
    """They start in order, and stop in reverse."""
    _allow_many_connections()
    gc.disable()  # Nearly all that start-up allocates lives as long as the process.
    async with AsyncExitStack() as stack:
        for service, settings in services.items():
            configure_logs(service, settings.log_level)
            stack.enter_context(exporting_spans(service))
            await stack.enter_async_context(running(service, settings))
            if settings.metrics_port:
                _expose_metrics(settings.host, settings.metrics_port)
        gc.freeze()
        gc.set_threshold(20_000)  # A turn makes thousands of objects, and next to no cycles.
        gc.enable()
        stop = stop_signal()
        if announce:
            logging.getLogger("huojia").info("Serving")
        await stop.wait()


def _allow_many_connections() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS refuses its own hard limit.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _expose_metrics(host: str, port: int) -> None:
    from prometheus_client import start_http_server

    try:
        start_http_server(port, host)
    except OSError as error:
        raise SetupError(f"cannot serve metrics on port {port}: {error.strerror}") from None


if __name__ == "__main__":  # A child of `huojia up`, which reads the reason for a failed start from stdout.
    import uvloop

    try:
        listens = dict(argument.split("=") for argument in sys.argv[1:])
        own = {service: load_settings(listen=listen) for service, listen in listens.items()}
        uvloop.run(serve_until_signalled(own, announce=False))
    except SetupError as error:
        print(error)
        sys.exit(1)
