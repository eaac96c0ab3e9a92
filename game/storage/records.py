"""What is in a campaign's files, and how it is turned to and from plain data."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from game.storage.documents import Document, SaveError, damaged, read_document, write_document

T = TypeVar("T")

# Raise it when an earlier release would misread a new save. If a released save would no longer
# load as it is, migrate it in `read_record`.
FORMAT = 2


# Which invokes in a fight are settled as suggested, without a question.
StandingOrder = Literal["free", "all", "none"]


@dataclass
class Entry:
    """A line of the ship's log."""

    day: int
    kind: str
    text: str
    audience: int | None = None


@dataclass
class Label:
    """What can be said of a campaign without loading its content."""

    name: str
    seed: str
    chart: str
    # Each mod's folder, by its id.
    mods: dict[str, str]
    ship: str
    captain: str
    day: int
    place: str
    outcome: str | None
    standing_order: StandingOrder = "free"
    # The day of the latest ending, at which all that was private until then came out.
    revealed_on: int = -1


def readable(entries: list[Entry], label: Label) -> list[Entry]:
    """What was private stays so until the ending."""
    return [entry for entry in entries if entry.audience is None or entry.day <= label.revealed_on]


@dataclass
class Journal:
    # Full chapters are sealed in files of their own, so that the head stays small.
    chapters: int = 0
    unsealed: list[Entry] = field(default_factory=list)
    # The latest lines shown, of which the last `fresh` came of the last choice.
    recent: list[Entry] = field(default_factory=list)
    fresh: int = 0
    happened: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Chapter:
    entries: list[Entry]


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def dump(value: object) -> Any:
    return _adapter(cast(Any, type(value))).dump_python(value, mode="json")


def load(shape: type[T], data: object, file: Path, key: str) -> T:
    try:
        value: T = _adapter(cast(Any, shape)).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, (key, *first["loc"])))
        raise damaged(file, f"{where}: {first['msg'].lower()}") from error
    return value


def write_record(file: Path, document: Document) -> None:
    """Every file has its own format number, since a world or a chapter is never written again."""
    write_document(file, {"format": FORMAT} | document)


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
