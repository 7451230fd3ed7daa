"""A data folder belongs to one process at a time. `huojia up` leaves a note there on how to reach it."""

import fcntl
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from huojia.errors import SetupError

_NOTE = "instance.json"
_OTHER_REDIS = "other-redis"  # Outlives the note. It is empty, since the URL may hold a password.
_SOCKETS = Path("/tmp/huojia-")  # What the path of every folder of sockets begins with.


@contextmanager
def holding(data_dir: Path) -> Iterator[bool]:
    """Whether this process got the folder. The lock goes when the process does, however it ends."""
    try:
        data_dir.mkdir(0o700, parents=True, exist_ok=True)
        lock = (data_dir / "lock").open("w")
    except OSError as error:
        raise SetupError(f"cannot use the data folder {data_dir}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            yield False
            return
        _remove_abandoned_sockets(data_dir)
        (data_dir / _NOTE).unlink(missing_ok=True)
        try:
            yield True
        finally:
            (data_dir / _NOTE).unlink(missing_ok=True)


def _remove_abandoned_sockets(data_dir: Path) -> None:
    """A note in a folder that nobody holds is from a suite that was killed, unless the folder is a copy."""
    with suppress(OSError, ValueError, KeyError):
        note = read_note(data_dir) or {}
        sockets = Path(note["sockets"])
        if data_dir.samefile(note["dataDir"]) and sockets.match(f"{_SOCKETS}*"):
            shutil.rmtree(sockets)


def leave_note(data_dir: Path, note: dict[str, Any]) -> None:
    with tempfile.NamedTemporaryFile("w", dir=data_dir, delete=False) as draft:  # Readable by this user alone.
        json.dump(note | {"dataDir": str(data_dir.resolve())}, draft, indent=2)
    Path(draft.name).replace(data_dir / _NOTE)
    if "redis" in note["pids"]:
        (data_dir / _OTHER_REDIS).unlink(missing_ok=True)
    else:
        (data_dir / _OTHER_REDIS).touch()


def used_other_redis(data_dir: Path) -> bool:
    """Whether the last `huojia up` here was given a Redis, and so never read the folder's own."""
    return (data_dir / _OTHER_REDIS).exists()


def read_note(data_dir: Path) -> dict[str, Any] | None:
    with suppress(FileNotFoundError):
        return dict(json.loads((data_dir / _NOTE).read_bytes()))
    return None


@contextmanager
def socket_folder() -> Iterator[Path]:
    """Private, and not in the data folder, whose path may be too long for a socket."""
    with tempfile.TemporaryDirectory(prefix=_SOCKETS.name, dir=_SOCKETS.parent) as folder:
        yield Path(folder)


def socket_addresses(sockets: Path, services: Sequence[str]) -> dict[str, str]:
    """As settings."""
    return {f"{name}_address": f"unix:{sockets}/{name}.sock" for name in services}
