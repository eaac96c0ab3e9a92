"""Turns a table into its model, and pydantic's complaints into a modder's words."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from game.content.describing.docstrings import meanings
from game.content.faults import ContentError, Fault, KeyPath
from game.content.schema.fields import Table
from game.content.text import did_you_mean

T = TypeVar("T", bound=Table)

_SYNONYMS = {"port": "where", "location": "where", "requires": "needs", "difficulty": "against"}
_SYNONYMS |= {"description": "text"}
_SHOULD_BE = {
    "bool_type": "true or false",
    "dict_type": "a table, like { key = value }",
    "int_type": "a whole number, without quotes",
    "list_type": "a list in [square brackets]; a list of tables has a [[double]] header",
    "string_type": "text in quotes",
}


def validate(
    model: type[T], table: object, fault: Callable[[KeyPath, str, str], Fault], path: KeyPath
) -> T:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        problems = error.errors()
        missing = [each["loc"] for each in problems if each["type"] == "missing"]
        meant = {
            each["loc"]: _meant(model, table, each["loc"], missing)
            for each in problems
            if each["type"] == "extra_forbidden"
        }
        # A misspelt key is one slip, though pydantic also finds the right one missing.
        echoes = set(meant.values()).intersection(missing)
        raise ContentError(
            [
                fault(path + p["loc"], _explain(model, p, path, meant.get(p["loc"])), _shown(p))
                for p in problems
                if p["loc"] not in echoes
            ]
        ) from error


def _meant(model: type[Table], table: Any, at: KeyPath, missing: list[KeyPath]) -> KeyPath | None:
    """Where an unknown key probably belongs, and under what name."""
    here, key = at[:-1], str(at[-1]).lower()
    known = _model_at(model, here).model_fields
    lacking = [each for each in missing if each[:-1] == here]
    for part in here:
        table = table.get(part, {}) if isinstance(table, dict) else table[part]
    if (usual := _SYNONYMS.get(key, key)) in known and usual not in table:
        return (*here, usual)
    inner = [(*here, name, key) for name in known if key in _keys_of(known[name].annotation)]
    inner.sort(key=lambda each: (each not in missing, each[-2] not in table))
    if inner and (inner[0] in missing or not lacking):
        return inner[0]
    if close := get_close_matches(key, known, 1):
        return (*here, close[0])
    if len(lacking) == 1:
        return lacking[0]
    outer = (here[:depth] for depth in reversed(range(len(here))))
    return next(((*up, key) for up in outer if key in _model_at(model, up).model_fields), None)


def _keys_of(annotation: Any) -> set[str]:
    """Of the table that it stands for, if it is not a list of them."""
    tables = () if get_origin(annotation) is list else (annotation, *get_args(annotation))
    return {key for each in tables for key in getattr(each, "model_fields", ())}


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


def _explain(
    model: type[Table], problem: ErrorDetails, path: KeyPath, meant: KeyPath | None
) -> str:
    keys = [part for part in path + problem["loc"] if isinstance(part, str) and part != "[key]"]
    key, kind, context = keys[-1], problem["type"], problem.get("ctx", {})
    if kind == "extra_forbidden":
        known = _model_at(model, problem["loc"][:-1]).model_fields
        mend = _move(problem["loc"], meant, path) if meant else did_you_mean(key, known)
        mend = mend or f"; use one of: {', '.join(known)}"
        return f'"{key}" is not a key of {".".join(keys[:-1])}{mend}'
    if kind == "missing":
        owner_model = _model_at(model, problem["loc"][:-1])
        hint = owner_model.model_fields[key].annotation
        is_list = get_origin(hint) is list and any(_models_in(hint))
        mend = f"; add one under [[{'.'.join(keys)}]]" * is_list
        mend = mend or ". " + meanings(owner_model)[key].replace("`", "")
        return f'{".".join(keys[:-1])} needs "{key}"{mend}'
    if kind == "value_error":
        said = problem["msg"].removeprefix("Value error, ")
        return said if said.startswith(f"a {key} ") else f"{key}: {said}"
    if kind == "model_type":
        fields = _model_at(model, problem["loc"]).model_fields
        like = ", ".join(f"{name} = ..." for name in fields if fields[name].is_required())
        return f'"{key}" should be a table, like {{ {like or "key = value"} }}'
    if kind == "list_type" and _shown(problem):
        return f'"{key}" should be a list in [square brackets], like ["{_shown(problem)}"]'
    if kind == "literal_error":
        allowed = str(context["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        given = str(problem["input"])
        owner = keys[-2] if problem["loc"][-1] == "[key]" else key
        verb = "be" if owner == key else "have"
        return f'"{owner}" cannot {verb} "{given}"{did_you_mean(given, allowed)}'
    if kind == "too_short":
        return f'"{key}" of {".".join(keys[:-1])} should list at least {context["min_length"]}'
    if kind == "too_long":
        return f'"{key}" should list at most {context["max_length"]}'
    if kind == "string_too_long":
        return f'"{key}" is over the limit of {context["max_length"]:,} characters; split it'
    if kind in ("greater_than_equal", "less_than_equal"):
        bound = f"at least {context['ge']:,}" if "ge" in context else f"at most {context['le']:,}"
        return f'"{key}" should be {bound}'
    if kind == "int_type" and not isinstance(problem["input"], str):
        return f'"{key}" should be a whole number'
    if kind in _SHOULD_BE:
        return f'"{key}" should be {_SHOULD_BE[kind]}'
    return f'"{key}": {problem["msg"].lower().removeprefix("input ")}'


def _move(at: KeyPath, meant: KeyPath, path: KeyPath) -> str:
    if len(meant) >= len(at):
        return f'; did you mean "{".".join(map(str, meant[len(at) - 1 :]))}"?'
    owner = ".".join(key for key in path + meant[:-1] if isinstance(key, str))
    return f'; it belongs to {owner}, as plain "{meant[-1]}" under that header'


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
