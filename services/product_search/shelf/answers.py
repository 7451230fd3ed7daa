"""Answers questions about products, and compares them, from their dossiers alone."""

import re
from collections.abc import Iterator, Sequence

from huojia.domain.wording import Wording
from huojia.text import fold
from huojia.v1.need_pb2 import ASK_QUESTION, ORDER_CHEAPEST
from huojia.v1.product_pb2 import ProductDossier
from huojia.v1.shelf_pb2 import Comparison, ComparisonRow
from product_search import phrases
from product_search.conditions import Condition, Has, is_checked
from product_search.index.table import Table
from product_search.search import Search
from product_search.shelf.cards import failures
from product_search.shelf.quoting import masked, quoted
from product_search.shelf.rerank import Pick

_OVERVIEW = ("product_type", "company_name", "price", "age", "core_benefits")
_NAMES = ("product_type", "company_name")
_SENTENCE_ENDS = re.compile(r"[。；;\n]|\. ")
_MOST_QUOTES = 2


def answer_about(search: Search, pick: Pick) -> str:
    say = search.say
    facts = list(dict.fromkeys(_facts_asked_for(search, pick)))
    if not facts:
        facts = list(_aspects(pick.dossier, _OVERVIEW, say, asked=False))
    return say("answer", name=pick.dossier.product_name, facts=say.clauses(facts) or say("reason_listed"))


def comparison_of(search: Search, shelf: Sequence[Pick]) -> Comparison:
    """A row for each aspect that any of the dossiers fills."""
    say = search.say
    table = Comparison(columns=[masked(pick.dossier.product_name, say) for pick in shelf])
    for key, aspect in search.pack.aspects.items():
        values = [value_of(pick.dossier, key, say) for pick in shelf]
        if any(values) or key in search.need.asked_fields:
            filled = [value or say("unknown_value") for value in values]
            table.rows.append(ComparisonRow(label=say.pick(aspect.label, key), values=filled))
    return table


def price_verdict(search: Search, shelf: Sequence[Pick]) -> str:
    """Answers "which is cheaper?", if two of the products have prices in one currency."""
    priced = [pick.dossier for pick in shelf if pick.dossier.HasField("price")]
    if not search.need.order:
        return ""
    if len(priced) < 2 or len({each.currency for each in priced} - {""}) > 1:
        return search.say("compared_unpriced")
    key, extreme = ("compared_cheapest", min) if search.need.order == ORDER_CHEAPEST else ("compared_dearest", max)
    price = extreme(each.price for each in priced)
    found, say = [each for each in priced if each.price == price], search.say
    return say(key, names=say.listed(each.product_name for each in found), price=phrases.price(found[0], say))


def value_of(dossier: ProductDossier, aspect: str, say: Wording) -> str:
    """An aspect is a field of the dossier, an attribute, or `age`."""
    if aspect == "age":
        return phrases.age_of_product(dossier, say)
    if aspect == "price":
        return phrases.price(dossier, say)
    if aspect in _NAMES:
        return masked(getattr(dossier, aspect), say)
    if aspect == "deductible" and dossier.deductible_summary:
        aspect = "deductible_summary"
    field = dossier.DESCRIPTOR.fields_by_name.get(aspect)
    value = getattr(dossier, aspect) if field else dossier.attributes.get(aspect, "")
    if isinstance(value, float):
        return phrases.number(value, say) if dossier.HasField(aspect) else ""  # type: ignore[arg-type]
    texts = [value] if isinstance(value, str) else value
    return say.listed(filter(None, (quoted(text, say).rstrip("。.") for text in texts)))


def _facts_asked_for(search: Search, pick: Pick) -> Iterator[str]:
    need, say, dossier = search.need, search.say, pick.dossier
    yield from failures(search, pick)
    yield from _aspects(dossier, need.asked_fields, say, asked=True)
    for condition in (*pick.passed, *pick.unknown):
        yield from _on_condition(search, pick, condition)
    silent = []
    for subject, is_certain in _other_subjects(search, pick):
        if _is_an_asked_aspect(search, subject) and all(value_of(dossier, key, say) for key in need.asked_fields):
            continue
        if quotes := _quotes(dossier, _words_for(search, subject), say):
            yield from quotes
        elif admission := _on_admission(search, pick, subject):
            yield admission
        elif is_certain:
            silent.append(say.label(subject))
    if silent:
        yield say("answer_silent", subject=say.listed(silent))


def _on_admission(search: Search, pick: Pick, subject: str) -> str:
    """Asked whether an illness is covered, a dossier may only say whether those who have it are admitted."""
    if subject not in search.pack.concepts.get("condition", ()):
        return ""
    verdict = Has("condition", subject, negated=False).check(Table([pick.facts]), search.pack)
    key = "answer_admits" if verdict.passed else "answer_declines" if verdict.failed else ""
    return key and search.say(key, label=search.say.label(subject))


def _on_condition(search: Search, pick: Pick, condition: Condition) -> Iterator[str]:
    say, quotes = search.say, []
    if isinstance(condition, Has) and condition.kind != "company":
        quotes = _quotes(pick.dossier, _words_for(search, condition.value), say)
    yield from quotes
    if condition in pick.unknown:
        yield say("answer_silent", subject=phrases.unsettled(condition, say))
    elif not quotes and (met := phrases.passed(condition, pick.dossier, say)):
        yield met


def _other_subjects(search: Search, pick: Pick) -> Iterator[tuple[str, bool]]:
    """What was asked that is no aspect and no condition, and whether it is surely a question of its own."""
    need, pack = search.need, search.pack
    terms = [term for want in need.wants for term in (*want.terms, *want.person.terms)]
    answered = {term.value for term in terms if is_checked(term, pack)}
    concerns = [term.value for term in terms if term.kind == "concern" and not term.negated]
    if need.ask == ASK_QUESTION:  # "Does this accident policy have medical cover?"
        types = (key for want in need.wants for key in want.types)
        yield from (
            (key, True)
            for key in types
            if pick.facts.tags.isdisjoint(f"type:{each}" for each in (*pack.lineage(key), *pack.members(key)))
        )
    for subject in dict.fromkeys((*concerns, *need.topics, *need.words)):
        if subject in answered or subject in pack.concepts.get("type", ()):
            continue
        if subject in need.words:  # Beside an aspect, a leftover word is more likely a part of that question.
            yield subject, not need.asked_fields
        else:
            yield subject, not _is_an_asked_aspect(search, subject)


def _is_an_asked_aspect(search: Search, subject: str) -> bool:
    """A deductible is both a field of the dossier and an entry of the glossary."""
    aspects = [search.pack.aspects[key] for key in search.need.asked_fields if key in search.pack.aspects]
    names = [fold(name) for aspect in aspects for name in (*aspect.label.values(), *aspect.words)]
    return any(name in fold(word) for name in names for word in _words_for(search, subject))


def _words_for(search: Search, key: str) -> tuple[str, ...]:
    return (key, *search.pack.concept(key).words)


def _aspects(dossier: ProductDossier, keys: Sequence[str], say: Wording, asked: bool) -> Iterator[str]:
    for key in (key for key in keys if key in say.pack.aspects):
        label = say.pick(say.pack.aspects[key].label, key)
        if value := value_of(dossier, key, say):
            yield say("answer_fact", label=label, value=value)
        elif asked:
            is_attribute = key not in ("age", *dossier.DESCRIPTOR.fields_by_name)
            quotes = _quotes(dossier, say.pack.aspects[key].words, say) if is_attribute else []
            yield from quotes or [say("answer_silent", subject=label)]


def _quotes(dossier: ProductDossier, words: Sequence[str], say: Wording) -> list[str]:
    texts = [*dossier.core_benefits, dossier.coverage_summary, dossier.renewal_summary, dossier.deductible_summary]
    texts += [*dossier.risk_notes, dossier.description]
    texts += [f"{key}: {value}" for key, value in sorted(dossier.attributes.items())]
    sentences = (sentence.strip() for text in texts for sentence in _SENTENCE_ENDS.split(quoted(text, say)))
    found = [sentence for sentence in sentences if any(fold(word) in fold(sentence) for word in words)]
    return [say("answer_quote", quote=sentence) for sentence in found[:_MOST_QUOTES]]
