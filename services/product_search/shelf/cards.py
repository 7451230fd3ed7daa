"""A card's words come from its dossier and from what matched, and from nowhere else."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from huojia.domain.wording import Wording
from huojia.text import fold
from huojia.v1 import need_pb2
from huojia.v1.product_pb2 import ProductDossier
from huojia.v1.shelf_pb2 import ShelfCard
from product_search import phrases
from product_search.conditions import Age
from product_search.index.text_index import searchable_texts, terms
from product_search.search import Search
from product_search.shelf.quoting import masked, quoted
from product_search.shelf.rerank import Pick

_MOST_TAGS = 4
_NAME_REASONS = {need_pb2.NAME_MATCH_EXACT: "reason_exact", need_pb2.NAME_MATCH_NEAR: "reason_near"}


def card_for(search: Search, pick: Pick, place: int, source: str, applied: Sequence[str]) -> ShelfCard:
    dossier, say = pick.dossier, search.say
    is_search = search.need.ask == need_pb2.ASK_SEARCH
    want = phrases.whose(search.need, pick.queue.lane.want_index, say) if is_search else ""
    unconfirmed = [masked(phrases.unsettled(condition, say), say) for condition in pick.unknown]
    unconfirmed += [masked(each, say) for each in _met_only_by_others(search, pick, applied)] if is_search else []
    if search.need.order and not dossier.HasField("price"):
        unconfirmed.append(say("order_subject"))
    reason = say.clauses(filter(None, _reasons(search, pick, want))) or say("reason_listed")
    card = ShelfCard.FromString(_from_dossier(dossier.SerializeToString(deterministic=True), source, say))
    card.candidate_reason = masked(reason, say)
    card.confirm_needed.extend(unconfirmed)
    card.rank_score = round(1 / (1 + place / 10), 4)
    card.want = want
    if pick.failed:
        risks = [*(masked(failure, say) for failure in failures(search, pick)), card.risk_note]
        card.risk_note = say.clauses(filter(None, risks))
    return card


@lru_cache(4096)
def _from_dossier(serialized: bytes, source: str, say: Wording) -> bytes:
    """The part of a card that is the same whoever asks."""
    dossier = ProductDossier.FromString(serialized)
    return ShelfCard(
        prod_no=dossier.prod_no,
        product_name=masked(dossier.product_name, say),
        tags=[tag for tag in dossier.core_benefits if quoted(tag, say) == tag][:_MOST_TAGS],
        risk_note=say.clauses(filter(None, (quoted(note, say).rstrip("。.") for note in dossier.risk_notes))),
        dossier_source=f"{source}@{dossier.source_version}" if dossier.source_version else source,
        company_name=masked(dossier.company_name, say),
        product_type=masked(dossier.product_type, say),
        price_range_text=phrases.price(dossier, say),
        price=dossier.price if dossier.HasField("price") else None,
        url=_web_address(dossier.url),
        image_url=_web_address(dossier.image_url),
    ).SerializeToString()


def failures(search: Search, pick: Pick) -> Iterator[str]:
    say = search.say
    for condition in pick.failed:
        stated = search.stated(condition, pick.queue.lane.want_index)
        if isinstance(condition, Age):
            yield say("failed_age", condition=stated, range=phrases.age_of_product(pick.dossier, say))
        else:
            yield say("failed", condition=stated)


def words_in(search: Search, pick: Pick, words: Sequence[str]) -> list[str]:
    """Those that the dossier mentions, matched as the index matches them."""
    if not words:
        return []
    text = _terms_of("\n".join(searchable_texts(pick.dossier).values()))
    return [word for word in words if _is_spelled_in(text, word) or _has_synonym(search, pick, word)]


def _is_spelled_in(text: str, word: str) -> bool:
    return word[0].isalnum() and bool((found := _terms_of(word)).strip()) and found in text


def _has_synonym(search: Search, pick: Pick, word: str) -> bool:
    meaning = search.snapshot.lexicon.meanings.get(word) if search.pack.matching.keywords else None
    return meaning is not None and f"title:{meaning[1]}" in pick.facts.tags


@lru_cache(2048)
def _terms_of(text: str) -> str:
    return f" {' '.join(terms(fold(text)))} "


def _met_only_by_others(search: Search, pick: Pick, applied: Sequence[str]) -> Iterator[str]:
    """A worry or a word counts as applied once any card mentions it, so the cards that do not must say so."""
    say = search.say
    for term in search.need.wants[pick.queue.lane.want_index].terms:
        if term.kind == "concern" and f"says:{term.value}" not in pick.facts.tags:
            yield say("activity_subject", label=say.label(term.value))
    if words := [word for word in search.need.words if say.label(word) in applied]:
        found = words_in(search, pick, words)
        yield from (say("word_subject", word=say.label(word)) for word in words if word not in found)


def _reasons(search: Search, pick: Pick, want: str) -> Iterator[str]:
    need, say, anchor = search.need, search.say, pick.queue.anchor
    if want:
        yield say("reason_want", who=want)
    if anchor:
        yield say(_NAME_REASONS.get(anchor.match, "reason_part"), name=anchor.name)
    elif need.ask != need_pb2.ASK_SEARCH:
        yield say("reason_related", name=say.listed(each.name for each in need.anchors))
    elif pick.queue.lane.product_type and not pick.passed:
        yield say("reason_type", type=say.label(pick.dossier.product_type or pick.queue.lane.product_type))
    yield from (phrases.passed(condition, pick.dossier, say) for condition in pick.passed)
    if words := words_in(search, pick, [*need.words, *pick.queue.lane.keywords]):
        yield say("reason_words", words=say.listed(words))


def _web_address(url: str) -> str:
    return url if url.lower().startswith(("https://", "http://")) else ""
