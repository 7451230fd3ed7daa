"""Reads a pack's YAML files over those of the pack that it extends, and names the file and key of any mistake."""

import re
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from string import Formatter
from typing import Any

import yaml
from pydantic import ValidationError

from huojia.domain.pack import Pack
from huojia.errors import SetupError
from huojia.text import digest

SHIPPED = Path(__file__).parent.parent / "packs"
BASE = "base"
# A pack adds to its parent's word lists. Any other list replaces the parent's.
_WORD_LISTS = {
    "words",
    "cues",
    "hints",
    "parts",
    "small_talk",
    "signals",
    "advice",
    "addressing",
    "counted",
    "ordinary",
    "banned",
    "columns",
    "values",
    "status_marks",
    "denials",
    "options",
    "company_suffixes",
}

Layer = tuple[Path, dict[str, Any]]
KeyPath = Sequence[str | int]


def load_pack(domain: str) -> Pack:
    folder = _folder_of(domain, Path())
    layers = _layers(folder, ())
    merged: dict[str, Any] = {}
    for _, content in layers:
        merged = _merge(merged, content, ())
    demo = folder / "demo.jsonl"
    merged |= {
        "name": folder.name,
        "version": digest(*(file.read_bytes() for file, _ in layers)),
        "demo": demo if demo.exists() else None,
    }
    try:
        pack = Pack.model_validate(merged)
    except ValidationError as error:
        first = error.errors()[0]
        problem = "no such key" if first["type"] == "extra_forbidden" else first["msg"]
        raise _mistake(layers, [key for key in first["loc"] if key != "[key]"], problem) from None
    for path, problem in (*_broken_references(pack), *_broken_patterns(pack), *_broken_wording(pack, layers)):
        raise _mistake(layers, path, problem)
    return pack


def _folder_of(domain: str, beside: Path) -> Path:
    shipped = {folder.name: folder for folder in SHIPPED.iterdir()}
    folder = shipped.get(domain, beside / domain).resolve()
    if not any(folder.glob("*.yaml")):
        names = ", ".join(sorted(shipped.keys() - {BASE}))
        raise SetupError(f"domain {domain!r} is neither a shipped pack ({names}) nor a folder of .yaml files")
    return folder


def _layers(folder: Path, children: tuple[Path, ...]) -> list[Layer]:
    if folder in children:
        raise SetupError(f"{folder}: extends: the pack extends itself")
    own = [(file, _read(file)) for file in sorted(folder.glob("*.yaml"))]
    if folder == (SHIPPED / BASE).resolve():
        return own
    named = [(file, str(content.pop("extends"))) for file, content in own if "extends" in content]
    file, name = named[0] if named else (folder, BASE)
    try:
        parent = _folder_of(name, folder)
    except SetupError as error:
        raise SetupError(f"{file}: extends: {error}") from None
    return _layers(parent, (*children, folder)) + own


def _read(file: Path) -> dict[str, Any]:
    try:
        # The base loader keeps every scalar as text, so the words "no" and "on" stay words.
        content = yaml.load(file.read_bytes(), yaml.CBaseLoader) or {}
    except yaml.YAMLError as error:
        raise SetupError(f"{file}: {' '.join(str(error).split())}") from None
    if not isinstance(content, dict):
        raise SetupError(f"{file}: expected keys and values at the top level")
    return content


def _merge(parent: Any, child: Any, path: tuple[str, ...]) -> Any:
    if len(path) == 3 and path[0] == "concepts" and not isinstance(child, dict):
        child = {"words": child or []}
    if isinstance(child, dict):
        parent = parent if isinstance(parent, dict) else {}
        own = {key: _merge(parent.get(key), value, (*path, key)) for key, value in child.items()}
        # A pack's own scripts are tried first: Japanese has Han characters too.
        return own | parent | own if path == ("scripts",) else parent | own
    if isinstance(child, list) and isinstance(parent, list) and _WORD_LISTS.intersection(path):
        return parent + child
    return child


def _broken_references(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    def unknown(path: KeyPath, keys: list[str], kind: str) -> Iterator[tuple[KeyPath, str]]:
        known = next((concepts for each, concepts in pack.concepts.items() if each == kind), {})
        yield from ((path, f"{key!r} is not under concepts.{kind}") for key in keys if key not in known)

    kinds: dict[str, str] = {}
    for kind, concepts in pack.concepts.items():
        for key, concept in concepts.items():
            path = ("concepts", kind, key)
            if kinds.setdefault(key, kind) != kind:
                yield path, f"the key is already used under concepts.{kinds[key]}"
            yield from unknown((*path, "parents"), concept.parents, kind)
            yield from unknown((*path, "means"), concept.means, kind)
            yield from unknown((*path, "types"), concept.types, "type")
        try:
            TopologicalSorter({key: concept.parents for key, concept in concepts.items()}).prepare()
        except CycleError as cycle:
            yield ("concepts", kind, cycle.args[1][0], "parents"), "the concept is its own ancestor"
    for key, slot in pack.slots.items():
        yield from unknown(("slots", key, "types"), slot.types, "type")
    for index, band in enumerate(pack.broad):
        yield from unknown(("broad", index, "types"), band.types, "type")
    yield from unknown(("matching", "travel"), [pack.matching.travel] if pack.matching.travel else [], "activity")
    yield from unknown(("matching", "type_hints"), list(pack.matching.type_hints), "type")
    yield from unknown(("matching", "concern_types"), pack.matching.concern_types, "type")
    for name, section, keys in (("large_measure", "measures", pack.measures), ("price_period", "units", pack.units)):
        if (key := getattr(pack.matching, name)) and key not in keys:
            yield ("matching", name), f"{key!r} is not under {section}"
    for key, measure in pack.measures.items():
        if measure.same_as and (measure.same_as[0] not in pack.measures or measure.same_as[1] not in pack.units):
            yield ("measures", key, "same_as"), "expected a key under measures and one under units"
    if pack.language not in pack.wording:
        yield ("language",), f"there is no wording for {pack.language!r}"


def _broken_patterns(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    """These are kept as text, because they become parts of larger patterns."""
    matching = pack.matching
    patterns: list[tuple[KeyPath, str, str]] = [
        (("names", "version"), pack.names.version, ""),
        *((("matching", "model_patterns", at), each, "") for at, each in enumerate(matching.model_patterns)),
        *((("matching", "model_spellings", each), each, meant) for each, meant in matching.model_spellings.items()),
    ]
    for path, pattern, replacement in patterns:
        try:
            re.sub(pattern, replacement, "")
        except re.error as error:
            yield path, f"not a regular expression: {error}"


def _broken_wording(pack: Pack, layers: list[Layer]) -> Iterator[tuple[KeyPath, str]]:
    def placeholders(template: str) -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(template) if name is not None}

    base = next(content["wording"]["en"] for _, content in layers if "en" in content.get("wording", ()))
    for language, templates in pack.wording.items():
        for key, template in templates.items():
            path = ("wording", language, key)
            try:
                if key not in base:
                    yield path, "no such key"
                elif extra := placeholders(template) - placeholders(base[key]):
                    yield path, f"{{{extra.pop()}}} is not one of this text's placeholders"
            except ValueError as error:
                yield path, str(error)


def _mistake(layers: list[Layer], path: KeyPath, problem: str) -> SetupError:
    def depth(content: Any) -> int:
        for reached, key in enumerate(path):
            if not isinstance(content, dict) or key not in content:
                return reached
            content = content[key]
        return len(path)

    file, _ = max(reversed(layers), key=lambda layer: depth(layer[1]))
    return SetupError(f"{file}: {'.'.join(map(str, path))}: {problem}")
