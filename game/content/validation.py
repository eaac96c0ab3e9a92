"""Turns a table into its model, and pydantic's complaints into a modder's words."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from game.content.faults import ContentError, Fault, KeyPath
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


def validate(
    model: type[T], table: object, fault: Callable[[KeyPath, str, str], Fault], path: KeyPath
) -> T:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        problems = _without_echoes(model, error.errors())
        raise ContentError(
            [fault(path + p["loc"], _explain(model, p, path), _shown(p)) for p in problems]
        ) from error


def _without_echoes(model: type[Table], problems: list[ErrorDetails]) -> list[ErrorDetails]:
    """A misspelt key is one slip, though pydantic also finds the right one missing."""
    meant = {
        (*loc[:-1], guess)
        for loc in (each["loc"] for each in problems if each["type"] == "extra_forbidden")
        for guess in get_close_matches(
            str(loc[-1]).lower(), _model_at(model, loc[:-1]).model_fields, 1
        )
    }
    return [each for each in problems if each["type"] != "missing" or each["loc"] not in meant]


def salvage(model: type[T], table: object) -> T:
    """Those keys of a faulty table that are sound. It is fit only for finding what it names."""
    sound: dict[str, Any] = {}
    for key, value in table.items() if isinstance(table, dict) else ():
        if key not in model.model_fields:
            continue
        inner = next(_models_in(model.model_fields[key].annotation), None)
        if inner and isinstance(value, list):
            sound[key] = [salvage(inner, member) for member in value]
        elif inner:
            sound[key] = salvage(inner, value)
        elif isinstance(value, list):
            sound[key] = [next(iter(_checked(model, key, [each]) or ()), None) for each in value]
        else:
            sound[key] = _checked(model, key, value)
    return model.model_construct(**sound)


def _checked(model: type[Table], key: str, value: object) -> Any:
    try:
        return _adapter(model, key).validate_python(value)
    except ValidationError:
        return None


@cache
def _adapter(model: type[Table], key: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(model, include_extras=True)[key])


def _shown(problem: ErrorDetails) -> str:
    return problem["input"][:100] if isinstance(problem["input"], str) else ""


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
    if kind == "string_too_long":
        return f'"{key}" is over the limit of {context["max_length"]:,} characters; split it'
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
