"""The formats of labelled cases. docs/evaluation.md describes them."""

import codecs
from pathlib import Path
from typing import Literal

import orjson
from pydantic import BaseModel, Field, ValidationError

from huojia.errors import SetupError


class Query(BaseModel):
    query: str
    route: Literal["fast", "deep"] | None = None


class Search(Query):
    kind: Literal["search"]
    types: list[str]
    age: tuple[float, float] | None = None
    company: str | None = None
    not_company: str | None = Field(None, alias="notCompany")
    condition: str | None = None


class Lookup(Query):
    kind: Literal["lookup"]
    prod_nos: list[str] = Field([], alias="prodNos")
    name: str | None = None


class NoCards(Query):
    kind: Literal["question", "off_topic"]


class Graded(Query):
    grades: dict[str, float]


class Pair(BaseModel):
    a: str
    b: str
    same: bool


Case = Search | Lookup | NoCards | Graded | Pair

_BY_KIND: dict[object, type[Case]] = {"search": Search, "lookup": Lookup}


def read_cases(file: Path) -> list[Case]:
    try:
        lines = file.read_bytes().removeprefix(codecs.BOM_UTF8).split(b"\n")
    except OSError as error:
        raise SetupError(f"{file}: {error.strerror}") from None
    cases = [_case(line, f"{file}, line {number}") for number, line in enumerate(lines, start=1) if line.strip()]
    if not cases:
        raise SetupError(f"{file} has no cases")
    return cases


def _case(line: bytes, place: str) -> Case:
    try:
        record = orjson.loads(line)
        if not isinstance(record, dict):
            raise SetupError(f"{place}: expected a JSON object")
        model = (
            Graded
            if "grades" in record
            else Pair
            if "same" in record
            else _BY_KIND.get(str(record.get("kind")), NoCards)
        )
        return model.model_validate(record)
    except orjson.JSONDecodeError as error:
        raise SetupError(f"{place}: not valid JSON: {error.msg}") from None
    except ValidationError as error:
        first = error.errors()[0]
        problem = "must be search, lookup, question or off_topic" if first["loc"] == ("kind",) else first["msg"]
        raise SetupError(f"{place}: {first['loc'][0]}: {problem}") from None
