"""Turns a table into its model, and pydantic's complaints into a modder's words."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.faults import ContentError, KeyPath, Source
from game.content.schema.fields import Table
from game.content.text import did_you_mean

T = TypeVar("T", bound=Table)

_SHOULD_BE = {
    "bool_type": "true or false",
    "dict_type": "a table, like { key = value }",
    "int_type": "a whole number, without quotes",
    "list_type": "a list in [square brackets]; a list of tables has a [[double]] header",
    "model_type": "a table, like { key = value }",
    "string_type": "text in quotes",
}


def validate(model: type[T], table: object, source: Source, path: KeyPath) -> T:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        raise ContentError(
            [
                source.fault(path + problem["loc"], _explain(model, problem, path), _shown(problem))
                for problem in error.errors()
            ]
        ) from error


def _shown(problem: ErrorDetails) -> str:
    return problem["input"] if isinstance(problem["input"], str) else ""


def _explain(model: type[Table], problem: ErrorDetails, path: KeyPath) -> str:
    keys = [part for part in path + problem["loc"] if isinstance(part, str) and part != "[key]"]
    key, kind, context = keys[-1], problem["type"], problem.get("ctx", {})
    if kind == "extra_forbidden":
        known = _model_at(model, problem["loc"][:-1]).model_fields
        return f'"{key}" is not a key of {".".join(keys[:-1])}{did_you_mean(key, known)}'
    if kind == "missing":
        return f'{".".join(keys[:-1])} needs "{key}"'
    if kind == "value_error":
        return f"{key}: {problem['msg'].removeprefix('Value error, ')}"
    if kind == "literal_error":
        allowed = str(context["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        given = str(problem["input"])
        owner = keys[-2] if problem["loc"][-1] == "[key]" else key
        verb = "be" if owner == key else "have"
        return f'"{owner}" cannot {verb} "{given}"{did_you_mean(given, allowed)}'
    if kind == "too_short":
        return f'"{key}" should list at least {context["min_length"]}'
    if kind == "too_long":
        return f'"{key}" should list at most {context["max_length"]}'
    if kind in _SHOULD_BE:
        return f'"{key}" should be {_SHOULD_BE[kind]}'
    return f'"{key}": {problem["msg"].lower().removeprefix("input ")}'


def _model_at(model: type[Table], path: KeyPath) -> type[Table]:
    for key in path:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return model


def _models_in(annotation: Any) -> Iterator[type[Table]]:
    if isinstance(annotation, type) and issubclass(annotation, Table):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
