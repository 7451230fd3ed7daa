"""Text to Need. Each step reads the sentence's tokens, and relabels those that it has explained."""

from huojia.domain.pack import Pack
from huojia.limits import MAX_MESSAGE_CHARACTERS
from huojia.text import digest, fold
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Anchor, Conversation, Need
from product_search.index.snapshot import Snapshot
from product_search.lanes import is_complex
from product_search.understanding.alternatives import looks_further, search_instead, take_type_from, wants_alternatives
from product_search.understanding.asks import ask_of, is_namesake
from product_search.understanding.budgets import read_as_new_budget, shared_limits
from product_search.understanding.earlier_people import recall_person
from product_search.understanding.follow_ups import (
    continues,
    names_destination,
    returned_to,
    returns,
    searches_in,
    types_in,
)
from product_search.understanding.mentions import set_aside_remarks, settle_mentions
from product_search.understanding.names import Named, NameFinder
from product_search.understanding.nuances import nuances, qualities
from product_search.understanding.pointing import pointed_at
from product_search.understanding.quantities import Quantities, read_quantities
from product_search.understanding.readings import join_parts, settle_places, settle_types
from product_search.understanding.revisions import MOST_WORDS, revised
from product_search.understanding.sentence import NOTHING, Sentence
from product_search.understanding.shop_readings import mark_makers, own_wording, settle_shop_readings
from product_search.understanding.signals import SignalReader, Signals
from product_search.understanding.small_talk import small_talk_need
from product_search.understanding.stances import mark_stances
from product_search.understanding.unknown_names import unknown_name
from product_search.understanding.wants import terms_of, wants_of

_MOST_ANCHORS = 6
_LONGEST = 2 * MAX_MESSAGE_CHARACTERS  # Folding spells some rare characters out in as many as eighteen.
_ORDERS = {"cheapest": pb.ORDER_CHEAPEST, "dearest": pb.ORDER_DEAREST}


def understand(text: str, conversation: Conversation, snapshot: Snapshot, signal_reader: SignalReader) -> Need:
    pack, folded = snapshot.pack, fold(text)[:_LONGEST]
    if courtesy := small_talk_need(folded, conversation, pack):
        return courtesy
    sentence = Sentence(folded, snapshot)
    if _starts_afresh(sentence):
        conversation = Conversation()
    signals, descriptive_name = _read_names(sentence, text, snapshot, signal_reader)
    quantities = read_quantities(sentence, pack)
    _settle(sentence, conversation.need, snapshot)

    need = _stated(sentence, quantities, pack)
    if sentence.has("model"):
        mark_makers(need.terms, sentence)
    if not sentence.has("type", "company", "name"):
        read_as_new_budget(need, conversation.need)
    need.language = pack.language_of(_without_names(sentence), conversation.need.language)
    need.anchors.extend(pointed_at(conversation, sentence, quantities.positions, need, signals))
    if wants_alternatives(need, sentence, signals):
        search_instead(need, conversation.need, sentence, snapshot)
    else:
        need.ask = ask_of(need, sentence, signals, snapshot)

    if returns(need, sentence):
        conversation = returned_to(conversation, need, pack)
    if continues(need, conversation.need, sentence, signals, pack):
        need = revised(need, conversation, sentence, pack, widens=looks_further(need, conversation, sentence, signals))
        if not need.anchors:
            take_type_from(conversation.need.anchors, need, snapshot)
    else:
        searches = searches_in(conversation)
        for want in need.wants:
            recall_person(want, searches, sentence, pack)
        if descriptive_name and not need.anchors and (need.ask == pb.ASK_SEARCH or not any(signals.values())):
            need.ask = pb.ASK_SEARCH
            need.anchors.append(descriptive_name)
    if need.ask not in (pb.ASK_QUESTION, pb.ASK_COMPARE, pb.ASK_UNCLEAR):
        need.ClearField("asked_fields")
        need.ClearField("topics")
    if need.ask != pb.ASK_SEARCH:
        need.ClearField("uncheckable")
    need.complex = need.ask == pb.ASK_SEARCH and is_complex(need, pack)
    return need


def _starts_afresh(sentence: Sentence) -> bool:
    """Unlike in "he will start again at work", the words must open their clause."""
    leads = (
        sentence.beside(sentence.index(cue), -1, ("filler", "continue", "self", "for"))
        for cue in sentence.of_kind("afresh")
    )
    return NOTHING in leads


def _read_names(
    sentence: Sentence, typed: str, snapshot: Snapshot, signal_reader: SignalReader
) -> tuple[Signals, Anchor | None]:
    """Makes each name one token. Gives the signals outside them, and any name that the request as a whole spells."""
    finder, signals = NameFinder(sentence, snapshot, typed), signal_reader.read(sentence)
    if names := [name for name in finder.names() if not is_namesake(name, sentence, signals, snapshot.pack)]:
        sentence.read_with(names)
        return signal_reader.read(sentence), None
    descriptive_name = finder.descriptive_name()
    may_name = not (descriptive_name or signals["service"] or signals["off_topic"])
    if may_name and (unknown := unknown_name(sentence, snapshot, typed, is_choosing=signals["choose"] > 0)):
        sentence.read_with([unknown])
    return signals, descriptive_name


def _settle(sentence: Sentence, before: Need, snapshot: Snapshot) -> None:
    """Decides what each word means among its neighbours."""
    pack = snapshot.pack
    settle_mentions(sentence, pack)
    mark_stances(sentence, pack)
    join_parts(sentence, pack)
    set_aside_remarks(sentence, pack)
    if not names_destination(before, sentence, pack):
        settle_places(sentence, pack)
    if pack.matching.keywords:
        settle_shop_readings(sentence, types_in(before), pack)
    settle_types(sentence, snapshot)


def _stated(sentence: Sentence, quantities: Quantities, pack: Pack) -> Need:
    wants = wants_of(sentence, quantities.ages, pack)  # First, since it may set an age aside as a word.
    limits = shared_limits(quantities.limits, wants, sentence, pack)
    words = sentence.leftovers()
    ruled_out = [token for token in sentence.of_kind("type", "feature", "model") if token.negated]
    wanted = [token for token in sentence.of_kind("company", "model") if token.kind == "company" or not token.negated]
    asked = [pack.measures[token.value].field for token in sentence.of_kind("measure")]
    asked_fields = [*(token.value for token in sentence.of_kind("aspect")), *filter(None, asked)]
    return Need(
        wants=wants,
        limits=limits,
        anchors=[name.anchor for name in sentence.tokens if isinstance(name, Named) and name.anchor][:_MOST_ANCHORS],
        terms=terms_of([*wanted, *ruled_out, *own_wording(sentence, pack)], pack),
        words=list(dict.fromkeys(token.value for token in words if not token.negated))[:MOST_WORDS],
        unwanted_words=list(dict.fromkeys(token.value for token in words if token.negated))[:MOST_WORDS],
        uncheckable=list(dict.fromkeys([*quantities.sizes, *qualities(sentence, pack)]))[:MOST_WORDS],
        nuances=nuances(sentence, pack),
        order=next((_ORDERS[cue.kind] for cue in reversed(sentence.of_kind(*_ORDERS))), pb.ORDER_UNSPECIFIED),
        asked_fields=dict.fromkeys(asked_fields),
        topics=list(dict.fromkeys(_topics(sentence, pack)))[:3],
        text_hash=digest(sentence.text),
    )


def _topics(sentence: Sentence, pack: Pack) -> list[str]:
    """A glossary term may also be a measure or an aspect, so it is looked up as it was written too."""
    keys = ((token.value, sentence.said(token)) for token in sentence.tokens if token.kind != "used")
    return [key for pair in keys for key in pair if key in pack.glossary]


def _without_names(sentence: Sentence) -> str:
    return " ".join(sentence.said(token) for token in sentence.tokens if token.kind not in ("name", "model", "company"))
