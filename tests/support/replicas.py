"""One service as a process of its own, to be killed, frozen and started again."""

import signal
import socket
import subprocess
from pathlib import Path

from huojia.listening import free_port
from tests.support.processes import HUOJIA, environment, eventually

DEPLOY = Path(__file__).parents[2] / "deploy"


def make_certificates(folder):
    """The settings for mutual TLS under a new authority."""
    subprocess.run([DEPLOY / "make-certificates.sh", folder], check=True, capture_output=True)
    return {"tls_ca": folder / "ca.pem", "tls_cert": folder / "service.pem", "tls_key": folder / "service.key"}


class Replica:
    def __init__(self, service, log, **settings):
        self.service = service
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.settings = settings | {"listen": self.address, "port": self.port}
        self.log = log
        self.process = None

    async def start(self):
        self.spawn()
        await eventually(self._listens, within=180)
        return self

    def spawn(self):
        settings = {f"HUOJIA_{name.upper()}": str(value) for name, value in self.settings.items()}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [HUOJIA, "serve", self.service], env=environment(**settings), stdout=log, stderr=log
            )

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    async def _listens(self):
        assert self.process.poll() is None, self.log.read_text()[-2000:]
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
