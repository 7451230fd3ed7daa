"""Recognises a message that is only a courtesy, a "no" to what was asked, or a wish to go back or start again."""

import re
from copy import deepcopy
from functools import lru_cache

from huojia.domain.pack import Pack
from huojia.text import fold
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Conversation, Need, Want
from product_search.index.lexicon import Lexicon, Meaning
from product_search.understanding.revisions import waive

_LONGEST = 40
# Where a message holds several, as "no, thanks" does, the first of these is what it means.
_KINDS = ("restart", "back", "how_to_buy", "goodbye", "thanks", "denial", "greeting", "approval", "agreement")
_NOT_LETTERS = re.compile(r"[\W_]+")


def small_talk_need(folded: str, conversation: Conversation, pack: Pack) -> Need | None:
    """None if the message says anything more."""
    said = _phrases_in(folded, pack) if len(folded) <= _LONGEST else []
    kinds = {kind for kind, _ in said}
    kind = next((each for each in _KINDS if each in kinds), "")
    if not kind or (kind == "how_to_buy" and not conversation.shelf):
        return None
    if kind == "back" and conversation.earlier:
        earlier = deepcopy(conversation.earlier[-1])
        earlier.goes_back = True
        return earlier
    again = deepcopy(conversation.need)
    waive(again, _answered(kind, said, pack), pack)
    if again.ask and again != conversation.need:
        return again
    # A word or two is too little to change the language, but it is all that a first message has.
    language = pack.language_of(folded, conversation.need.language or ("en" if folded.isascii() else ""))
    reply = "agreement" if kind in ("denial", "approval") else kind
    return Need(ask=pb.ASK_OFF_TOPIC, small_talk=reply, language=language, wants=[Want()])


def _answered(kind: str, said: list[Meaning], pack: Pack) -> list[str]:
    """ "Health: fine" answers the question that it names, and a plain "no" all those that it can."""
    named = list(dict.fromkeys(key for each, key in said if each == "slot"))
    if kind == "denial":
        return named or [key for key, slot in pack.slots.items() if slot.yes_or_no]
    return [key for key in named if kind == "approval" and pack.slots[key].yes_or_no]


def _phrases_in(folded: str, pack: Pack) -> list[Meaning]:
    """Empty unless they make up the whole message."""
    text = _letters(folded)
    tokens = _lexicon(pack).read(text)
    explained = "".join(text[token.start : token.end] for token in tokens)
    is_whole = explained.replace(" ", "") == text.replace(" ", "")
    return [(token.kind, token.value) for token in tokens] if is_whole else []


@lru_cache(8)
def _lexicon(pack: Pack) -> Lexicon:
    slots = pack.slots.items()
    meanings = {text: ("slot", key) for key, slot in slots for text in (*slot.starter.values(), *slot.label.values())}
    meanings |= {text: (kind, "") for kind, own in pack.small_talk.items() for text in own}
    return Lexicon({letters: meaning for text, meaning in meanings.items() if (letters := _letters(fold(text)))})


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub(" ", text).strip()
