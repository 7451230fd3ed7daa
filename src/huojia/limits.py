"""Limits on what a caller may send, the same over HTTP and gRPC."""

import re

from huojia.errors import InvalidError

MAX_MESSAGE_CHARACTERS = 2000
MAX_REASON_CHARACTERS = 500
MAX_KEY_CHARACTERS = 255
MAX_CARDS = 20
MAX_SHELF_READ = 2000
DEFAULT_CARDS = 6
DEFAULT_CHANNEL = "default"
ID_PATTERN = "[A-Za-z0-9_-]{1,64}"


def checked_id(name: str, value: str) -> str:
    if not re.fullmatch(ID_PATTERN, value):
        raise InvalidError(f"{name} must match {ID_PATTERN}")
    return value


def checked_length(name: str, value: str, most: int) -> str:
    if len(value) > most:
        raise InvalidError(f"{name} has {len(value)} characters; the limit is {most}")
    return value


def checked_message(text: str) -> str:
    if not text.strip():
        raise InvalidError("message is blank")
    return checked_length("message", text, MAX_MESSAGE_CHARACTERS)


def checked_channel(channel: str) -> str:
    return checked_id("channel", channel or DEFAULT_CHANNEL)


def checked_cards(count: int) -> int:
    if not 0 <= count <= MAX_CARDS:
        raise InvalidError(f"maxCards must be 1 to {MAX_CARDS}")
    return count or DEFAULT_CARDS
