"""A pack's tools as a model sees them, and a model's arguments as code sees them."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError, model_validator

from huojia.chat import Function
from huojia.domain.pack import Pack
from huojia.json_form import Json

MOST_CATEGORIES = 60


class Arguments(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """Models write null or "" for what they leave out."""
        return (
            {key: value for key, value in given.items() if value not in (None, "")}
            if isinstance(given, dict)
            else given
        )


Parsed = TypeVar("Parsed", bound=Arguments)


class RefusedCallError(Exception):
    """A call that a tool cannot run. The model is told why, in the pack's words, and may try again."""

    def __init__(self, key: str, **details: object) -> None:
        self._key = key
        self._details = details

    def result(self, pack: Pack) -> Json:
        return {"error": pack.prompts.errors[self._key], **self._details}


def schema_of(name: str, pack: Pack, categories: Sequence[str] = ()) -> Json:
    """With no `$ref`, which some servers mishandle. `category` takes the catalogue's types, if it has any."""
    tool = pack.prompts.tools[name]
    properties = dict(tool.parameters)
    if (category := properties.pop("category", None)) and categories:
        properties["category"] = category | {"enum": list(categories[:MOST_CATEGORIES])}
    parameters = {"type": "object", "properties": properties, "required": tool.required}
    return {"type": "function", "function": {"name": name, "description": tool.description, "parameters": parameters}}


def arguments_of(call: Function, kind: type[Parsed]) -> Parsed:
    try:
        return kind.model_validate_json(call.json_arguments)
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:3]]
        raise RefusedCallError("bad_arguments", problems=problems) from None
