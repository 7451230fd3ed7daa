"""Child processes that never outlive this one."""

import asyncio
import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from functools import partial

_PR_SET_PDEATHSIG = 1
_LONGEST_PAUSE_SECONDS = 30
_STEADY_SECONDS = 60
_libc = ctypes.CDLL(None)


class Child:
    def __init__(self, name: str, command: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        self.name = name
        self._command = command
        self._environment = os.environ | dict(environment or {})
        self._pause = 0
        self.start()

    def start(self) -> None:
        """Call it from the main thread: Linux ends the child when the thread that started it ends."""
        self.started_at = time.monotonic()
        self.restart_at: float | None = None
        # A session of its own keeps the terminal's Ctrl-C from it, so that children stop in order.
        self.process = subprocess.Popen(
            self._command,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            start_new_session=True,
            preexec_fn=partial(_end_with, os.getpid()) if sys.platform == "linux" else None,
        )

    @property
    def has_exited(self) -> bool:
        return self.process.poll() is not None

    def plan_restart(self) -> int:
        """Gives the seconds to wait: none at first, then longer each time that it dies soon after starting."""
        now = time.monotonic()
        pause = self._pause if now < self.started_at + _STEADY_SECONDS else 0
        self._pause = min(2 * pause or 1, _LONGEST_PAUSE_SECONDS)
        self.restart_at = now + pause
        return pause

    def last_words(self) -> str:
        """Why it exited."""
        assert self.process.stdout
        with self.process.stdout as output:
            os.set_blocking(output.fileno(), False)  # A grandchild may still hold the pipe.
            lines = (output.read() or b"").decode(errors="replace").strip().split("\n")
        return lines[-1] or f"{self.name} exited with status {self.process.returncode}"

    async def stop(self, within: float) -> None:
        self.process.terminate()
        self.process.send_signal(signal.SIGCONT)
        give_up = time.monotonic() + within
        while not self.has_exited and time.monotonic() < give_up:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        self.process.kill()
        self.process.wait()
        assert self.process.stdout
        self.process.stdout.close()


def _end_with(parent: int) -> None:
    _libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:  # It died before the line above.
        os._exit(1)
