"""The schema of a domain pack. docs/packs.md describes each key."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Kind = Literal["type", "role", "condition", "trait", "activity", "place", "feature", "company", "topic"]
Cue = Literal[
    "product", "filler", "and", "for", "of", "self", "he", "she", "they", "buy", "go", "not", "lacks", "owns",
    "not_after", "but", "worry", "at_most", "below", "at_least", "at_most_after", "at_least_after", "about", "plus",
    "to", "age", "cheapest", "dearest", "more", "continue", "lift", "this", "these", "nth", "first_n", "item",
    "than", "also", "until", "from", "insured", "accessory", "elsewhere", "bystander", "afresh", "lacks_after",
    "return_to",
]  # fmt: skip
Hint = Literal[
    "wish", "remark", "other_time", "only", "two", "visit", "which", "kinds", "exception", "referral", "concession",
    "joining", "covering", "regarding", "size", "fitted", "adding", "correction", "conditional", "comparing", "maker",
    "procedure", "keeping", "having", "anew", "disposal", "dependant", "being", "we", "polite", "refusal", "past",
    "born", "which_one", "preferring",
]  # fmt: skip
Signal = Literal["choose", "shop", "doubt", "question", "service", "compare", "off_topic"]
SmallTalk = Literal[
    "greeting", "thanks", "goodbye", "agreement", "approval", "denial", "how_to_buy", "back", "restart", "padding"
]
NumberField = Literal["price", "cover_amount", "deductible"]
Texts = dict[str, str]  # By language.


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Concept(Section):
    words: list[str] = []
    label: Texts = {}
    parents: list[str] = []
    means: list[str] = []
    parts: list[list[str]] = []
    types: list[str] = []
    niche: bool = False
    ages: tuple[int, int] | None = None
    sex: Literal["", "male", "female"] = ""
    generic: bool = False
    months: int | None = None


class Measure(Section):
    words: list[str] = []
    label: Texts = {}
    field: NumberField | None = None
    bound: Literal["min", "max"] = "max"
    unit: Literal["money", "time"] = "money"
    background: bool = False
    same_as: tuple[str, str] | None = None  # A measure and a period.


class Unit(Section):
    words: list[str] = []
    of: Literal["age", "birth_year", "money", "time", "period", "count", "other"]
    label: Texts = {}
    per_year: float = 1
    currency: str = ""

    @property
    def habitual(self) -> bool:
        return self.of == "period" and self.per_year > 12


class Slot(Section):
    label: Texts
    starter: Texts = {}
    known_by: list[str]
    types: list[str] = []
    ages: tuple[int, int] | None = None
    yes_or_no: bool = False  # A plain "no" answers it.
    broad_only: bool = False


class Aspect(Section):
    words: list[str] = []
    label: Texts


class Band(Section):
    ages: tuple[int, int]
    types: list[str]


class Names(Section):
    shortest: int = 2
    loose: bool = True
    ignored: str = ""
    status_marks: list[str] = []
    version: str = "$^"
    typical_characters: str = ""
    endings: str = ""
    readings: dict[str, list[str]] = {}


class Matching(Section):
    keywords: bool = False
    model_numbers: bool = False
    model_patterns: list[str] = []
    model_spellings: dict[str, str] = {}
    type_hints: dict[str, re.Pattern[str]] = {}
    fit_attributes: list[str] = []
    fits_most: list[str] = []
    starting_prices: bool = False
    price_period: str = ""
    price_currency: str = ""
    large_amount: float | None = None
    large_measure: str = ""
    travel: str = ""
    everyday_words: frozenset[str] = frozenset()
    nuances: dict[str, list[str]] = {}
    concern_types: list[str] = []
    rivals: list[list[str]] = []
    when_zero: dict[NumberField, str] = {}
    denials: list[str] = []
    options: list[str] = []
    company_suffixes: list[str] = []

    @cached_property
    def nuance_of(self) -> dict[str, str]:
        return {word: key for key, words in self.nuances.items() for word in (key, *words)}


class Ranking(Section):
    priority: float = 1
    popularity: float = 1
    recency: float = 1
    completeness: float = 1
    fields: dict[str, float] = {}


class Tool(Section):
    description: str
    parameters: dict[str, Any]  # A JSON Schema for each.
    required: list[str] = []


class Prompts(Section):
    host: str
    planner: str
    tools: dict[str, Tool]
    errors: dict[str, str]
    advice: list[str] = []
    addressing: list[str] = []
    counted: list[str] = []
    ordinary: list[str] = []


class Pack(Section):
    name: str
    version: str
    demo: Path | None
    language: str
    scripts: dict[str, re.Pattern[str]]
    concepts: dict[Kind, dict[str, Concept]] = {}
    cues: dict[Cue, list[str]] = {}
    hints: dict[Hint, list[str]] = {}
    positions: dict[str, list[int]] = {}
    closers: str = ""
    signals: dict[Signal, list[str]] = {}
    small_talk: dict[SmallTalk, list[str]] = {}
    measures: dict[str, Measure] = {}
    units: dict[str, Unit] = {}
    aspects: dict[str, Aspect] = {}
    slots: dict[str, Slot] = {}
    broad: list[Band] = []
    names: Names = Names()
    matching: Matching = Matching()
    ranking: Ranking = Ranking()
    banned: list[str] = []
    glossary: dict[str, Texts] = {}
    examples: dict[str, list[str]] = {}
    wording: dict[str, dict[str, str]]
    prompts: Prompts
    columns: dict[str, list[str]] = {}
    values: dict[str, list[str]] = {}

    def __hash__(self) -> int:
        return hash(self.version)

    @cached_property
    def wholes(self) -> dict[str, list[tuple[Kind, str, list[str]]]]:
        """Each way to say a concept in parts, as its kind, its key and the parts, by the first of them."""
        wholes: dict[str, list[tuple[Kind, str, list[str]]]] = {}
        for kind, concepts in self.concepts.items():
            for key, concept in concepts.items():
                for parts in filter(None, concept.parts):
                    wholes.setdefault(parts[0], []).append((kind, key, parts))
        return wholes

    @cached_property
    def _by_key(self) -> dict[str, Concept]:
        return {key: concept for concepts in self.concepts.values() for key, concept in concepts.items()}

    @cached_property
    def _lineages(self) -> dict[str, tuple[str, ...]]:
        def climb(key: str) -> list[str]:
            return [key, *(above for parent in self.concept(key).parents for above in climb(parent))]

        return {key: tuple(dict.fromkeys(climb(key))) for key in self._by_key}

    def concept(self, key: str) -> Concept:
        """A key that only the catalogue knows is a concept with nothing said about it."""
        return self._by_key.get(key, _PLAIN)

    def lineage(self, key: str) -> tuple[str, ...]:
        """The concept and everything broader."""
        return self._lineages.get(key, (key,))

    def members(self, key: str) -> list[str]:
        """What a word for several things stands for; otherwise the concept itself."""
        return self.concept(key).means or [key]

    def units_of(self, of: str) -> Iterator[str]:
        return (key for key, unit in self.units.items() if unit.of == of)

    def language_of(self, folded: str, otherwise: str = "") -> str:
        found = (language for language, script in self.scripts.items() if script.search(folded))
        return next(found, otherwise or self.language)


_PLAIN = Concept()
