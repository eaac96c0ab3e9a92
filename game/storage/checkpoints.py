"""Keeping a campaign's checkpoint whole: a synced copy of each of its files."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from os.path import getsize, lexists
from pathlib import Path

from game.storage.documents import DamageError, Document, SaveError, unwritable
from game.storage.formats import read_record, write_record
from game.storage.layout import CHECKPOINT, HEAD, OPENED, WORLD, chapter_name
from game.storage.reading import journal_in, read_chapter


def write_copy(folder: Path, name: str, document: Document) -> None:
    try:
        (folder / CHECKPOINT).mkdir(exist_ok=True)
    except OSError as error:
        raise unwritable(folder / CHECKPOINT, error) from error
    write_record(folder / CHECKPOINT / name, document, synced=True)


def check_chapters(folder: Path, chapters: int) -> None:
    """Raises for a damaged one that the checkpoint can replace. The rest need not stop play."""
    for number in range(1, chapters + 1):
        is_doubtful = _is_unlike_its_copy(folder, chapter_name(number))
        if is_doubtful and is_whole(folder / CHECKPOINT, number):
            read_chapter(folder, number)


def is_whole(folder: Path, chapter: int) -> bool:
    try:
        read_chapter(folder, chapter)
    except DamageError:
        return False
    return True


def lacking_copies(folder: Path, head: Document, chapters: int) -> dict[str, Document]:
    """What the checkpoint of a campaign that has just opened should be given, in order.

    It lacks something after a kill, or if an earlier release made the save. A copy that cannot be
    read is set aside.
    """
    heads = {name: _read_copy(folder, name) for name in (HEAD, OPENED)}
    lacking = {}
    for name in _in_doubt(folder, heads[HEAD], chapters):
        if (document := read_record(folder / name)) != _read_copy(folder, name):
            lacking[name] = document
    return lacking | {name: head for name, copy in heads.items() if copy != head}


def _in_doubt(folder: Path, copied_head: Document, chapters: int) -> Iterator[str]:
    """A copy that the copied head does not count on may be left from a save that was cut short."""
    counted = 0
    with suppress(DamageError):
        counted = journal_in(copied_head, folder).chapters
    if not copied_head or _is_unlike_its_copy(folder, WORLD):
        yield WORLD
    for number in range(1, chapters + 1):
        name = chapter_name(number)
        if (number > counted or _is_unlike_its_copy(folder, name)) and is_whole(folder, number):
            yield name


def set_aside(folder: Path, files: list[Path]) -> Path:
    """Moves them into a new folder in the campaign's, which is returned."""
    names = (folder / f"damaged-{number}" for number in count(1))
    kept = next(each for each in names if not lexists(each))
    try:
        for file in filter(lexists, files):
            place = kept / file.relative_to(folder)
            place.parent.mkdir(parents=True, exist_ok=True)
            file.rename(place)
    except OSError as error:
        raise unwritable(kept, error) from error
    return kept


def _read_copy(folder: Path, name: str) -> Document:
    """Empty if there is none to be had."""
    try:
        return read_record(folder / CHECKPOINT / name)
    except SaveError:
        with suppress(SaveError):
            set_aside(folder, [folder / CHECKPOINT / name])
        return {}


def _is_unlike_its_copy(folder: Path, name: str) -> bool:
    """Only sizes are compared, so that a long log does not slow the start."""
    try:
        return getsize(f"{folder}/{name}") != getsize(f"{folder}/{CHECKPOINT}/{name}")
    except OSError:
        return True
