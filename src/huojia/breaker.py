"""A circuit breaker, so that a service that hangs does not make every caller wait."""

import logging
import time

log = logging.getLogger(__name__)


class Breaker:
    """After `failures` in a row, lets one call through every `rest_seconds` until one is answered.

    The usual libraries let every call through when half open, so each would wait out a service that hangs.
    """

    def __init__(self, service: str, *, failures: int, rest_seconds: float) -> None:
        self._service = service
        self._most_failures = failures
        self._rest_seconds = rest_seconds
        self._failures = 0
        self._next_probe = 0.0

    def admits(self) -> bool:
        if self._failures >= self._most_failures:
            if time.monotonic() < self._next_probe:
                return False
            self._next_probe = time.monotonic() + self._rest_seconds
        return True

    def failed(self) -> None:
        self._failures += 1
        if self._failures == self._most_failures:
            self._next_probe = time.monotonic() + self._rest_seconds
            log.warning(
                "The %s keeps failing; trying it every %g s until it answers", self._service, self._rest_seconds
            )

    def answered(self) -> None:
        if self._failures >= self._most_failures:
            log.info("The %s answers again", self._service)
        self._failures = 0
