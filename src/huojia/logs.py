"""Logs as JSON lines that carry the run id and never a user's words."""

import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

from huojia.errors import HuojiaError

current_run_id: ContextVar[str] = ContextVar("run_id", default="")
_current_service: ContextVar[str] = ContextVar("service")


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "service": _current_service.get(self._service),
            # After its first line, asyncio prints the task, with the text of its exception.
            "message": record.getMessage().partition("\n")[0],
        }
        if run_id := current_run_id.get():
            line["runId"] = run_id
        if record.exc_info and (error := record.exc_info[1]):
            if isinstance(error, HuojiaError):
                line["error"] = str(error)
            else:
                # Another library's exception may quote its input, so only its type and place are kept.
                line["error"] = type(error).__name__
                line["stack"] = [f"{at.filename}:{at.lineno}" for at in traceback.extract_tb(error.__traceback__)]
        return orjson.dumps(line).decode()


def quiet_level(level: str) -> int:
    """The operator's level, but never below WARNING."""
    return max(logging.WARNING, logging.getLevelNamesMapping()[level])


def configure_logs(service: str, level: str) -> None:
    """Names the service for tasks started from here on, since several may share a process."""
    _current_service.set(service)
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(service))
    # Other libraries log request bodies and URLs below WARNING.
    logging.basicConfig(level=quiet_level(level), handlers=[handler], force=True)
    for package in ("huojia", service):
        logging.getLogger(package).setLevel(level)
