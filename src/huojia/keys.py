"""Redis key names and lifetimes.

A run's id begins with its session's hash tag, so a session, its runs and their traces share a Cluster slot and can be
changed or deleted in one script.
"""

import secrets

from huojia.text import digest

RUN_TTL_SECONDS = 24 * 3600
CACHE_TTL_SECONDS = 6 * 3600
CACHE_LOCK_SECONDS = 30

BLOCKS = "ps:v1:{blocks}"
APPENDED_CHANNEL = "ps:v1:appended"
STOPPED_CHANNEL = "ps:v1:stopped"

_TAG_LENGTH = 4


def new_run_id(owner: str, session_id: str, idempotency_key: str = "") -> str:
    """The same key gives the same id, which is all that idempotency needs."""
    rest = digest(owner, session_id, idempotency_key or secrets.token_hex(16))
    return digest(owner, session_id)[:_TAG_LENGTH] + rest[_TAG_LENGTH:]


def session(owner: str, session_id: str) -> str:
    return _tagged("session", digest(owner, session_id))


def session_runs(owner: str, session_id: str) -> str:
    return _tagged("turns", digest(owner, session_id))


def agent_run(run_id: str) -> str:
    return _tagged("agent", run_id)


def events(run_id: str) -> str:
    return _tagged("events", run_id)


def product_run(run_id: str) -> str:
    return _tagged("run", run_id)


def cache_exact(mode: str, signature: str, query_hash: str) -> str:
    return f"ps:v1:cache:exact:{mode}:{{{signature}}}:{query_hash}"


def cache_bucket(signature: str) -> str:
    return f"ps:v1:cache:sem:{{{signature}}}"


def cache_lock(mode: str, signature: str, words_hash: str) -> str:
    return f"ps:v1:lock:{mode}:{{{signature}}}:{words_hash}"


def rate(caller: str) -> str:
    return f"ps:v1:rate:{digest(caller)}"


def _tagged(kind: str, name: str) -> str:
    return f"ps:v1:{kind}:{{{name[:_TAG_LENGTH]}}}:{name}"
