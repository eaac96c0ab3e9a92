"""Typed values to and from a file's plain data, under a format number."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from game.storage.documents import Document, SaveError, damaged, read_document, write_document

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")

# Raise it when an earlier release would misread a new save. If a released save would no longer
# load as it is, migrate it in `read_record`.
FORMAT = 2
# A search that finds nothing raises one of the last two.
_SIGNS_OF_A_MISFIT = AssertionError, LookupError, TypeError, ValueError, StopIteration, RuntimeError


@cache
def _adapter(shape: Any) -> "TypeAdapter[Any]":
    # Imported late, since the title reads a record and must not wait for pydantic.
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def dump(value: object) -> Any:
    return _adapter(cast(Any, type(value))).dump_python(value, mode="json")


def dump_json(value: object) -> bytes:
    """For a field of a document. It is thrice as quick as `dump` and then encoding."""
    return _adapter(cast(Any, type(value))).dump_json(value)


def load(shape: type[T], data: object, file: Path, key: str) -> T:
    from pydantic import ValidationError

    try:
        value: T = _adapter(cast(Any, shape)).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, (key, *first["loc"])))
        raise damaged(file, f"{where}: {first['msg'].lower()}") from error
    return value


def load_part(shape: type[T], document: Document, file: Path, key: str) -> T:
    return load(shape, document.get(key), file, key)


@contextmanager
def fitting_together(file: Path) -> Iterator[None]:
    """Parts that each have the right shape may still make no campaign, which is damage too."""
    try:
        yield
    except _SIGNS_OF_A_MISFIT as error:
        raise damaged(file, f"its parts do not fit together: {error!r}") from error


def write_record(file: Path, document: Document, synced: bool = False) -> None:
    """Every file has its own format number, since a world or a chapter is never written again."""
    write_document(file, {"format": FORMAT} | document, synced)


def read_record(file: Path) -> Document:
    document = read_document(file)
    version = document.pop("format", None)
    if type(version) is not int or version < 1:
        raise damaged(file, "it has no format number")
    if version > FORMAT:
        raise SaveError(
            f"{file}: this save is in format {version}, and this Zeefarer reads up to {FORMAT}. "
            "Upgrade Zeefarer to open it."
        )
    return document
