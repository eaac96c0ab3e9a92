"""Each kind of table in JSON Schema, read from its annotations.

pydantic 2.0's own generator cannot see into a `need`, an `effect` or the keys of a table.
"""

from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from game.content.catalogue import KINDS
from game.content.describing.docstrings import meanings
from game.content.entries import RULE_SECTIONS
from game.content.expressions import Effect, Need
from game.content.schema.fields import Names, Table
from game.content.schema.mods import Manifest

Schema = dict[str, Any]

_DEFINITIONS = "#/definitions/"
_PLAIN: dict[object, Schema] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    str: {"type": "string"},
    Need: {"type": "string", "x-names": "need", "examples": ["terror >= 4"]},
    Effect: {"type": "string", "x-names": "effect", "examples": ["terror += 1"]},
}
_BOUNDS = {"ge": "minimum", "le": "maximum", "min_length": "minItems", "max_length": "maxItems"}


def tables() -> dict[str, Schema]:
    """Every kind of table, and every part of one, by the name of its class."""
    found: dict[str, Schema] = {}
    for model in (Manifest, *KINDS.values(), *RULE_SECTIONS.values()):
        _shape(model, found)
    return found


def pointer(name: str) -> Schema:
    # Draft 7 ignores whatever stands beside a bare $ref, such as a description.
    return {"allOf": [{"$ref": _DEFINITIONS + name}]}


def table_named_by(schema: Schema) -> str:
    """Empty unless it is a pointer."""
    return str(schema["allOf"][0]["$ref"]).removeprefix(_DEFINITIONS) if "allOf" in schema else ""


def only(keys: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _shape(hint: Any, found: dict[str, Schema]) -> Schema:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(inner[0], found) | _marked_by(inner[1:])
    if origin is Literal:
        return {"enum": list(inner)}
    if origin is list:
        return {"type": "array", "items": _shape(inner[0], found)}
    if origin is dict:
        keys, values = (_shape(each, found) for each in inner)
        return {"type": "object", "propertyNames": keys, "additionalProperties": values}
    if inner:
        # TOML has no null: the key is left out.
        ways = [_shape(each, found) for each in inner if each is not NoneType]
        return {"anyOf": ways} if ways[1:] else ways[0]
    if issubclass(hint, Table):
        if hint.__name__ not in found:
            found[hint.__name__] = _table(hint, found)
        return pointer(hint.__name__)
    return _PLAIN[hint]


def _marked_by(marks: tuple[Any, ...]) -> Schema:
    schema: Schema = {}
    for mark in marks:
        if isinstance(mark, Names):
            schema["x-names"] = mark.kind
        for bound in mark.metadata if isinstance(mark, FieldInfo) else ():
            schema |= {word: getattr(bound, k) for k, word in _BOUNDS.items() if hasattr(bound, k)}
    return schema


def _table(model: type[Table], found: dict[str, Schema]) -> Schema:
    hints, said, keys = get_type_hints(model, include_extras=True), meanings(model), {}
    for key, field in model.model_fields.items():
        keys[key] = _shape(hints[key], found) | {"description": said.get(key, "")}
        if isinstance(field.default, int | str):
            keys[key]["default"] = field.default
    required = [key for key, field in model.model_fields.items() if field.is_required()]
    return only(keys) | {"description": model.__doc__ or "", "required": required}
