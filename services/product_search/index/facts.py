"""What a dossier says, as tags and numbers that conditions can test.

type:K, company:K   what it is and who makes it      title:K   K is in its name
yes:K, no:K         it covers or admits K, or not    says:K    K or something narrower is mentioned
model:M             it is or fits model M            placed    it lists where it applies
maker:K             K makes it, and not only fits it  main     it is no accessory
doubtful            its type is a guess
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from huojia.domain.pack import Pack
from huojia.text import fold
from huojia.v1.product_pb2 import ProductDossier
from product_search.index.lexicon import Lexicon, Meaning, Token, concept_words
from product_search.index.model_numbers import model_numbers
from product_search.index.title_types import Head, before_purpose, head_of

NUMBERS = ("price", "min_age", "max_age", "cover_amount", "deductible")

# Each list of a dossier: the kind of its terms, and what it says of them.
_LISTS = {
    "covers": ("feature", "yes"),
    "excludes": ("feature", "no"),
    "destinations": ("place", "yes"),
    "excluded_destinations": ("place", "no"),
    "accepts_conditions": ("condition", "yes"),
    "declines_conditions": ("condition", "no"),
}
_OPENING = 120
_CLAUSES = re.compile(r"[,;。!?\n]|\. ")
_BRACKETS = re.compile(r"\(.*?\)|（.*?）")


@dataclass(frozen=True, slots=True)
class Facts:
    tags: frozenset[str]
    numbers: tuple[float, ...]  # As NUMBERS; NaN is unknown.


class FactReader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._lexicon = Lexicon(_title_cues(pack) | concept_words(pack))
        self._denial = _any_of(pack.matching.denials)
        self._option = _any_of(pack.matching.options)
        self._company_suffix = re.compile(f"(?: ?(?:{_any_of(pack.matching.company_suffixes).pattern}))+$", re.I)
        self._reads_prose = any(pack.concepts.get(kind) for kind in ("feature", "activity", "condition"))
        # The same few dossiers, phrases and companies recur from turn to turn and from line to line.
        self._of_bytes = lru_cache(8192)(lambda data: self.read(ProductDossier.FromString(data)))
        self._clause = lru_cache(65536)(self._read_clause)
        self._terms = lru_cache(65536)(self._read_term)
        self.company = lru_cache(65536)(self._read_company)

    def of(self, dossier: ProductDossier) -> Facts:
        return self._of_bytes(dossier.SerializeToString(deterministic=True))

    def read(self, dossier: ProductDossier) -> Facts:
        title = self._lexicon.read(fold(dossier.product_name))
        tags = {*self._identity(dossier, title), *self._listed(dossier)}
        if not dossier.destinations:
            tags.update(tag for token in title if token.kind == "place" for tag in (f"yes:{token.value}", "placed"))
        if self._reads_prose:
            tags |= self._prose(dossier, tags)
        for tag in [tag for tag in tags if tag.startswith(("yes:", "title:", "says:"))]:
            tags.update(f"says:{key}" for key in self._pack.lineage(tag.partition(":")[2]))
        numbers = tuple(getattr(dossier, name) if dossier.HasField(name) else math.nan for name in NUMBERS)  # type: ignore[arg-type]
        return Facts(frozenset(tags), numbers)

    def vocabulary(self, dossier: ProductDossier) -> Iterator[tuple[str, Meaning]]:
        """The dossier's own words for its company, its type and its terms."""
        if company := self.company(dossier.company_name):
            for name in (dossier.company_name, _BRACKETS.sub("", dossier.company_name), company):
                yield fold(name), ("company", company)
        lists = [(kind, getattr(dossier, field)) for field, (kind, _) in _LISTS.items()]
        for kind, values in (*lists, ("type", [dossier.product_type])):
            yield from ((fold(value), (kind, value)) for value in values if self._terms(kind, value) == (value,))

    def _identity(self, dossier: ProductDossier, title: list[Token]) -> Iterator[str]:
        yield from self._type_tags(dossier, title)
        for token in (token for token in title if token.value):
            # A family plan is not a children's product, so a role for several people stays whole.
            yield from (
                f"title:{key}" for key in ([token.value] if token.kind == "role" else self._pack.members(token.value))
            )
        if dossier.company_name:
            yield from ("company", f"company:{self.company(dossier.company_name)}")
        if dossier.currency:
            yield from ("currency", f"currency:{dossier.currency.upper()}")
        if self._pack.matching.model_numbers:
            fits = (value for key, value in dossier.attributes.items() if key in self._pack.matching.fit_attributes)
            text = fold(" , ".join([dossier.product_name, *dossier.aliases, *fits]))
            yield from (f"model:{token.value}" for token in model_numbers(text, self._pack))
            maker = self.company(dossier.company_name)
            brands = [maker, *(token.value for token in self._lexicon.read(text) if token.kind == "company")]
            yield from (f"company:{key}" for brand in brands if brand for key in self._pack.lineage(brand))
            yield f"maker:{maker}"

    def _type_tags(self, dossier: ProductDossier, title: list[Token]) -> Iterator[str]:
        types = list(self._terms("type", dossier.product_type) if dossier.product_type else ())
        if not any(key in self._pack.concepts.get("type", ()) for key in types):
            head = self._head(dossier, title)
            types += head.types
            yield from ["doubtful"] if head.doubtful else []
        keys = [key for each in types for key in self._pack.lineage(each)]
        yield from (f"type:{key}" for key in keys)
        if self._pack.matching.keywords and keys and not any(self._pack.concept(key).niche for key in keys):
            yield "main"

    def _head(self, dossier: ProductDossier, title: list[Token]) -> Head:
        """What the title calls it; else what the description opens with; else what its line or a hint suggests."""
        if not self._pack.matching.keywords:
            return Head([token.value for token in before_purpose(title) if token.kind == "type"][-1:])
        name, maker = fold(dossier.product_name), fold(dossier.company_name)
        own = [token for token in title if token.end > len(maker) or not name.startswith(maker)]
        brand = self.company(dossier.company_name)
        lines = (self._pack.concept(each.value).types for each in own if brand in self._pack.lineage(each.value))
        hinted = ([key] for key, hint in self._pack.matching.type_hints.items() if hint.search(name))
        return (
            head_of(own, name, dossier.product_name, self._pack)
            or self._head_in(dossier.description[:_OPENING].partition(",")[0])
            or Head(next(filter(None, chain(lines, hinted)), []), doubtful=True)
        )

    def _head_in(self, text: str) -> Head | None:
        folded = fold(text)
        return head_of(self._lexicon.read(folded), folded, text, self._pack)

    def _listed(self, dossier: ProductDossier) -> Iterator[str]:
        for field, (kind, stance) in _LISTS.items():
            for value in getattr(dossier, field):
                yield from (f"{stance}:{key}" for key in self._terms(kind, value))
        if dossier.destinations:
            yield "placed"
        for number, feature in self._pack.matching.when_zero.items():
            if dossier.HasField(number):
                yield f"{'no' if getattr(dossier, number) else 'yes'}:{feature}"

    def _prose(self, dossier: ProductDossier, listed: set[str]) -> set[str]:
        """Prose never overrules a list, and a risk note can only take away."""
        texts = [dossier.product_name, *dossier.core_benefits, dossier.coverage_summary, dossier.renewal_summary]
        texts += [dossier.deductible_summary, dossier.description]
        texts += [f"{key}:{value}" for key, value in dossier.attributes.items()]
        found = {tag for text in texts if text for tag in self._clause(text)}
        found |= {tag for note in dossier.risk_notes for tag in self._clause(note) if tag.startswith("no:")}
        settled = {tag.partition(":")[2] for tag in listed if tag.startswith(("yes:", "no:"))}
        return {tag for tag in found if tag.partition(":")[2] not in settled}

    def _read_clause(self, text: str) -> tuple[str, ...]:
        tags = []
        for clause in _CLAUSES.split(fold(text)):
            denied, optional = self._denial.search(clause), self._option.search(clause)
            for token in self._lexicon.read(clause):
                if token.kind in ("feature", "activity"):
                    stance = "no" if denied else "says" if optional else "yes"
                elif token.kind in ("type", "condition", "trait") and not denied:
                    stance = "says"
                else:
                    continue
                tags += [f"{stance}:{key}" for key in self._pack.members(token.value)]
        return tuple(tags)

    def _read_term(self, kind: str, value: str) -> tuple[str, ...]:
        """The concepts that a catalogue's term stands for, or the term itself if the pack has none."""
        folded = fold(value)
        if (known := self._lexicon.meanings.get(folded)) and (kind != "type" or known[0] == kind):
            return tuple(self._pack.members(known[1]))
        if kind == "type" and self._pack.matching.keywords:
            head = self._head_in(value)
            return tuple(head.types) if head and head.types else (value,)
        # Outpatient surgery is not outpatient cover, whereas stage 2 hypertension is hypertension.
        kinds = ("activity", "trait") if kind == "feature" else (kind,)
        inside = [token.value for token in self._lexicon.read(folded) if token.kind in kinds]
        return tuple(key for each in inside for key in self._pack.members(each)) or (value,)

    def _read_company(self, name: str) -> str:
        """The pack's brand within the name; otherwise the name without brackets and legal suffixes."""
        folded = fold(name)
        found = [token for text in (folded, folded.replace(" ", "")) for token in self._lexicon.matches(text)]
        if brands := [token for token in found if token.kind == "company"]:
            return max(brands, key=lambda token: token.end - token.start).value
        plain = _BRACKETS.sub("", name).strip()
        short = self._company_suffix.sub("", plain)
        return short if len(short) > 1 else plain


def _title_cues(pack: Pack) -> dict[str, Meaning]:
    words = {"accessory": pack.cues.get("accessory", [])}
    if pack.matching.keywords:  # Units are here so that "1 pc(s)" is not a computer.
        words["product"] = pack.cues.get("product", [])
        words["unit"] = [word for unit in pack.units.values() if unit.of == "count" for word in unit.words]
    return {fold(word): (kind, "") for kind, each in words.items() for word in each}


def _any_of(words: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(fold(word)) for word in sorted(words, key=len, reverse=True)) or "$^")
