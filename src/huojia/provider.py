"""The client for the operator's OpenAI-compatible endpoint."""

import os
from typing import TYPE_CHECKING

from prometheus_client import Counter

from huojia.errors import SetupError

if TYPE_CHECKING:
    from openai import AsyncOpenAI

MODEL_CALLS = Counter("huojia_model_calls", "Calls to the provider", ["purpose", "result"])
MODEL_TOKENS = Counter("huojia_model_tokens", "Tokens that the provider reported", ["purpose", "direction"])


def open_provider() -> "AsyncOpenAI":
    """Callers put a total deadline around each call: the client's own timeout is per read."""
    from openai import AsyncOpenAI  # Slow to import, and most deployments name no model.

    key = os.environ.get("OPENAI_API_KEY", "").strip() or "none"  # Local servers want none, but the client insists.
    if not (key.isascii() and key.isprintable()):
        raise SetupError("OPENAI_API_KEY must be one line of ASCII")
    return AsyncOpenAI(api_key=key, max_retries=0, timeout=None)
