"""Answers questions about products, and compares them, from their dossiers alone."""

import re
from collections.abc import Iterator, Sequence

from huojia.domain.wording import Wording
from huojia.text import fold
from huojia.v1.product_pb2 import ProductDossier
from huojia.v1.shelf_pb2 import Comparison, ComparisonRow
from product_search import phrases
from product_search.conditions import Has
from product_search.search import Search
from product_search.shelf.cards import failures, quoted
from product_search.shelf.rerank import Pick

_OVERVIEW = ("product_type", "company_name", "price", "age", "core_benefits")
_SENTENCE_ENDS = re.compile(r"[。；;\n]|\. ")
_MOST_QUOTES = 2


def answer_about(search: Search, pick: Pick) -> str:
    say = search.say
    facts = list(dict.fromkeys(_facts_asked_for(search, pick))) or list(
        _aspects(pick.dossier, _OVERVIEW, say, asked=False)
    )
    return say("answer", name=pick.dossier.product_name, facts=say.clauses(facts) or say("reason_listed"))


def comparison_of(search: Search, shelf: Sequence[Pick]) -> Comparison:
    """A row for each aspect that any of the dossiers fills."""
    say = search.say
    table = Comparison(columns=[pick.dossier.product_name for pick in shelf])
    for key, aspect in search.pack.aspects.items():
        values = [value_of(pick.dossier, key, say) for pick in shelf]
        if any(values) or key in search.need.asked_fields:
            filled = [value or say("unknown_value") for value in values]
            table.rows.append(ComparisonRow(label=say.pick(aspect.label, key), values=filled))
    return table


def value_of(dossier: ProductDossier, aspect: str, say: Wording) -> str:
    """An aspect is a field of the dossier, an attribute, or `age`."""
    if aspect == "age":
        return phrases.age_of_product(dossier, say)
    if aspect == "price":
        return quoted(phrases.price(dossier, say), say)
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
        words = (condition.value, *search.pack.concept(condition.value).words) if isinstance(condition, Has) else ()
        if isinstance(condition, Has) and condition.kind == "company":
            continue
        quotes = list(_quotes(dossier, words, say))
        yield from quotes
        if condition in pick.unknown:
            yield say("answer_silent", subject=phrases.unsettled(condition, say))
        elif not quotes:
            yield from filter(None, [phrases.passed(condition, dossier, say)])
    for subject in (*need.topics, *need.words):
        is_type = subject in search.pack.concepts.get("type", ())
        if not is_type and all(term.value != subject for want in need.wants for term in want.terms):
            quotes = list(_quotes(dossier, (subject, *search.pack.concept(subject).words), say))
            if quotes or not need.asked_fields:
                yield from quotes or [say("answer_silent", subject=quoted(say.label(subject), say))]


def _aspects(dossier: ProductDossier, keys: Sequence[str], say: Wording, asked: bool) -> Iterator[str]:
    for key in (key for key in keys if key in say.pack.aspects):
        label = say.pick(say.pack.aspects[key].label, key)
        if value := value_of(dossier, key, say):
            yield say("answer_fact", label=label, value=value)
        elif asked:
            yield say("answer_silent", subject=label)


def _quotes(dossier: ProductDossier, words: Sequence[str], say: Wording) -> Iterator[str]:
    texts = [*dossier.core_benefits, dossier.coverage_summary, dossier.renewal_summary, dossier.deductible_summary]
    texts += [
        *dossier.risk_notes,
        dossier.description,
        *(f"{key}: {value}" for key, value in sorted(dossier.attributes.items())),
    ]
    sentences = (sentence.strip() for text in texts for sentence in _SENTENCE_ENDS.split(quoted(text, say)))
    found = [sentence for sentence in sentences if any(fold(word) in fold(sentence) for word in words)]
    return (say("answer_quote", quote=sentence) for sentence in found[:_MOST_QUOTES])
