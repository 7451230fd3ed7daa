import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from huojia.domain import pack as schema
from huojia.domain.loading import load_pack
from huojia.errors import SetupError
from huojia.text import fold
from huojia.v1.product_pb2 import ProductDossier
from product_search.index.facts import FactReader

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/packs.md").read_text("utf-8")
RETAIL = load_pack("retail")


@pytest.mark.parametrize(
    ("mistake", "report"),
    [
        ("concept: {}", "concept: no such key"),
        ("concepts: {colour: {red: []}}", "concepts.colour: Input should be 'type'"),
        ("concepts: {type: {tea: {word: [cha]}}}", "concepts.type.tea.word: no such key"),
        ("concepts: {type: {tea: {words: cha}}}", "concepts.type.tea.words: Input should be a valid list"),
        (
            "concepts: {type: {tea: {parents: [drink]}}}",
            "concepts.type.tea.parents: 'drink' is not under concepts.type",
        ),
        ("concepts: {type: {tea: {parents: [tea]}}}", "concepts.type.tea.parents: the concept is its own ancestor"),
        ("concepts: {type: {tea: []}, feature: {tea: []}}", "concepts.feature.tea: the key is already used"),
        ("cues: {nope: [x]}", "cues.nope: Input should be"),
        ("matching: {keywords: perhaps}", "matching.keywords: Input should be a valid boolean"),
        ("matching: {model_patterns: ['(']}", "matching.model_patterns.0: not a regular expression"),
        ("matching: {model_spellings: {m3: '\\1'}}", "matching.model_spellings.m3: not a regular expression"),
        ("matching: {type_hints: {tea: leaf}}", "matching.type_hints: 'tea' is not under concepts.type"),
        ("matching: {price_period: weekly}", "matching.price_period: 'weekly' is not under units"),
        ("names: {version: '['}", "names.version: not a regular expression"),
        ("measures: {rent: {same_as: [price, hourly]}}", "measures.rent.same_as: expected a key under measures"),
        ("language: fr", "language: there is no wording for 'fr'"),
        ("wording: {en: {titel: Tea}}", "wording.en.titel: no such key"),
        ("wording: {en: {found: '{total} teas'}}", "wording.en.found: {total} is not one of this text's placeholders"),
        ("extends: retial", "extends: domain 'retial' is neither a shipped pack"),
        ("- a list", "expected keys and values"),
        ("cues: {filler: [a", "while parsing a flow sequence"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(tmp_path, mistake, report):
    for name in ("first.yaml", "third.yaml"):
        (tmp_path / name).write_text("banned: [cures]")
    (tmp_path / "second.yaml").write_text(mistake)

    with pytest.raises(SetupError) as refusal:
        load_pack(str(tmp_path))

    assert str(refusal.value).startswith(f"{tmp_path / 'second.yaml'}: {report}")


def test_a_pack_cannot_extend_itself(tmp_path):
    (tmp_path / "pack.yaml").write_text("extends: .")

    with pytest.raises(SetupError, match="extends itself"):
        load_pack(str(tmp_path))


def test_a_pack_adds_to_word_lists_and_replaces_other_values(tmp_path):
    own = "{extends: retail, language: zh, concepts: {type: {cage: [exoskeleton]}}, examples: {en: [Cage]}}"
    (tmp_path / "pack.yaml").write_text(own)

    pack = load_pack(str(tmp_path))

    assert pack.concept("cage").words == [*RETAIL.concept("cage").words, "exoskeleton"]
    assert (pack.language, pack.examples["en"]) == ("zh", ["Cage"])
    assert pack.version != RETAIL.version


def test_the_guide_shows_the_example_pack_as_it_is():
    assert (ROOT / "examples/tea/pack.yaml").read_text("utf-8") in GUIDE


def test_the_guide_describes_every_key_cue_and_signal():
    keys = {key for section in schema.Section.__subclasses__() for key in section.model_fields}
    keys |= {*get_args(schema.Cue), *get_args(schema.Signal), *get_args(schema.Kind)}

    assert keys - set(re.findall(r"`(\w+)`", GUIDE)) == set()


def test_no_retail_word_has_two_meanings():
    concepts = (each for concepts in RETAIL.concepts.values() for each in concepts.items())
    words = Counter(word for key, concept in concepts for word in set(map(fold, (key, *concept.words))))

    assert [word for word, count in words.items() if count > 1] == []


@pytest.mark.parametrize(
    ("title", "types"),
    [
        ("Cable Clamp for Monitor Cage", {"cable clamp", "clamp"}),
        ("Monitor Cage with Sun Hood", {"cage"}),
        ("Laptop, 1 TB SSD", {"laptop"}),
        ("Phone and Tablet Stand", {"stand"}),
        ("Keyboard and Mouse", {"keyboard", "mouse"}),
        ("Hornbeam Gamepad PC", {"controller"}),
        ("K12 calculator Desktop Black", {"calculator"}),
        ("K12 Black 1 pc(s)", set()),
        ("K12 camera accessory", set()),
        ('K24 61 cm (24") 1920 x 1080 pixels', {"monitor"}),
        ('K14 35 cm (14") 1920 x 1080 pixels 8 GB 256 GB SSD Windows', {"laptop"}),
        ("Cable Works Tripod", {"tripod"}),
        ("Cable Works K12", set()),
        ("相机兔笼 适用 A7III 手柄", {"cage"}),
    ],
)
def test_a_title_gives_the_type_of_the_product_itself(title, types):
    facts = FactReader(RETAIL).read(ProductDossier(product_name=title, company_name="Cable Works"))

    assert {tag.removeprefix("type:") for tag in facts.tags if tag.startswith("type:")} == types
