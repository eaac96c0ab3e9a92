"""Everything in an entry that points elsewhere, found from the schema's own marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

from game.content.expressions import Effect, Need, Term
from game.content.faults import KeyPath
from game.content.schema.fields import Names, Table
from game.content.schema.stories import ZEE, Story

_FAMILY_KINDS = {"cargo": "good", "visits": "port", "flag": "flag", "fitted": "fitting"}
_FAMILY_KINDS |= {"beaten": "foe", "favour": "faction", "region": "region", "told": "story"}
_FAMILY_KINDS |= {"aboard": "officer"}


@dataclass(frozen=True)
class Reference:
    path: KeyPath
    kind: str
    target: str
    changes: bool = False

    @property
    def is_memory(self) -> bool:
        """It only asks whether a story has been told, and does not lead to it."""
        return self.kind == "story" and "needs" in self.path


def references(entry: Table, path: KeyPath = ()) -> Iterator[Reference]:
    if isinstance(entry, Story) and isinstance(where := vars(entry).get("where"), str):
        yield from [Reference((*path, "where"), "port", where)] * (where != ZEE)
    marks = _marked_fields(type(entry))
    for key, value in vars(entry).items():
        if value and (marks[key] or not isinstance(value, str | int)):
            yield from _in_value(value, marks[key], (*path, key))


def _in_value(value: object, kind: str | None, path: KeyPath) -> Iterator[Reference]:
    if isinstance(value, str):
        if kind == "number":
            yield from _in_number(value, path)
        elif kind:
            yield Reference(path, kind, value)
    elif isinstance(value, list):
        for index, member in enumerate(value):
            yield from _in_value(member, kind, (*path, index))
    elif isinstance(value, dict):
        # A table of prices, ratings or colours has ids for keys; a legend has them for values.
        for key, member in value.items():
            keyed = kind in ("good", "look") or isinstance(member, int)
            yield from _in_value(key if keyed else member, kind, (*path, key))
    elif isinstance(value, Need):
        for comparison in value.any_of:
            yield from _in_value(comparison, kind, path)
    elif isinstance(value, Term):
        yield from _in_number(value.name, path, isinstance(value, Effect))
    elif isinstance(value, Table):
        yield from references(value, path)


def _in_number(name: str, path: KeyPath, changes: bool = False) -> Iterator[Reference]:
    kind, member = named_by(name)
    if kind:
        yield Reference(path, kind, member, changes)


def named_by(number: str) -> tuple[str | None, str]:
    """The kind and id in a name like `cargo.fuel`."""
    family, _, member = number.partition(".")
    return _FAMILY_KINDS.get(family), member


@cache
def _marked_fields(model: type[Table]) -> dict[str, str | None]:
    hints = get_type_hints(model, include_extras=True)
    return {key: _mark(hints[key]) for key in model.model_fields}


def _mark(annotation: Any) -> str | None:
    if isinstance(annotation, Names):
        return annotation.kind
    return next(filter(None, map(_mark, get_args(annotation))), None)
