"""The client for the operator's OpenAI-compatible endpoint."""

import os
from typing import TYPE_CHECKING

from prometheus_client import Counter

from huojia.errors import SetupError
from huojia.listening import is_loopback

if TYPE_CHECKING:
    from openai import AsyncOpenAI

MODEL_CALLS = Counter("huojia_model_calls", "Calls to the provider", ["purpose", "result"])
MODEL_TOKENS = Counter("huojia_model_tokens", "Tokens that the provider reported", ["purpose", "direction"])


def open_provider() -> "AsyncOpenAI":
    """Callers put a total deadline around each call: the client's own timeout is per read."""
    # Slow to import, and most deployments name no model.
    from openai import AsyncOpenAI, DefaultAsyncHttpxClient

    from huojia.downstream import checked_url

    key = os.environ.get("OPENAI_API_KEY", "").strip() or "none"  # Local servers want none, but the client insists.
    if not (key.isascii() and key.isprintable()):
        raise SetupError("OPENAI_API_KEY must be one line of ASCII")
    given = os.environ.get("OPENAI_BASE_URL")  # The client takes any text, and fails only when it is called.
    url = None if given is None else checked_url("OPENAI_BASE_URL", given)
    # The client would send the words meant for a model on this machine to HTTP_PROXY.
    is_local = url and url.scheme == "http" and is_loopback(url.host)
    direct = DefaultAsyncHttpxClient(trust_env=False) if is_local else None
    return AsyncOpenAI(api_key=key, max_retries=0, timeout=None, http_client=direct)
