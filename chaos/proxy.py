"""Events through nginx: with its defaults, and with deploy/nginx.conf."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager

from chaos.scripted_host import scripted_host
from chaos.shopper import MESSAGES, Shopper, frames
from huojia.listening import free_port
from tests.support.processes import eventually
from tests.support.replicas import DEPLOY

_FOLDERS = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
_DEFAULTS = "access_log off; server { listen 8080; location / { proxy_pass http://EDGE; } }"


async def unbuffered(deployment, events):
    edges = [edge.address for edge in deployment.of("event_gateway")]
    shipped = (DEPLOY / "nginx.conf").read_text()
    shipped = shipped.replace("resolver 127.0.0.11 valid=2s;", "")
    shipped = shipped.replace("server event-gateway:8000 resolve;", "".join(f"server {edge};" for edge in edges))
    for site in (_DEFAULTS.replace("EDGE", edges[0]), shipped):
        async with _nginx(deployment.folder, site) as url, scripted_host(deployment) as host:
            assert (await Shopper(deployment.http, [url], deployment.dice("nginx")).turn(MESSAGES[0])).prod_nos
            run, number = await host.start(), 0
            # Each event is written only once the one before has arrived, so a buffer would stall this.
            async with asyncio.timeout(10), deployment.http.get(url + run.url) as response:
                async for number, _ in frames(response):
                    if number < events:
                        await host.write(run, number + 1, is_last=number + 1 == events)
            assert number == events
    return f"{events} events arrived one by one, through a default nginx and through deploy/nginx.conf"


@asynccontextmanager
async def _nginx(folder, site):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    assert program, "this check needs nginx on PATH"
    port, file = free_port(), folder / "nginx.conf"
    site = site.replace("listen 8080", f"listen 127.0.0.1:{port}").replace("/dev/stdout", "access.txt")
    user = "user root;" if os.geteuid() == 0 else ""  # Or it looks for a group that may not exist.
    file.write_text(f"{user} daemon off; master_process off; pid nginx.pid; events {{}} http {{ {_FOLDERS}\n{site}\n}}")
    process = await asyncio.create_subprocess_exec(program, "-p", folder, "-c", file, "-e", "stderr")

    async def listens():
        assert process.returncode is None, "nginx did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        await eventually(listens)
        yield f"http://127.0.0.1:{port}"
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
