"""Keeping a campaign's checkpoint whole: a synced copy of each of its files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.documents import DamageError, Document, SaveError, unwritable
from game.storage.layout import CHECKPOINT, HEAD, OPENED, WORLD, chapter_name
from game.storage.reading import journal_in, read_chapter
from game.storage.records import read_record, write_record


def write_copy(folder: Path, name: str, document: Document) -> None:
    try:
        (folder / CHECKPOINT).mkdir(exist_ok=True)
    except OSError as error:
        raise unwritable(folder / CHECKPOINT, error) from error
    write_record(folder / CHECKPOINT / name, document, synced=True)


def check_chapters(folder: Path, chapters: int) -> None:
    """Raises for a damaged one that the checkpoint can replace. The rest need not stop play."""
    for number in _unlike_their_copies(folder, chapters):
        if number and is_whole(folder / CHECKPOINT, number):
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
    copies = {name: _read_copy(folder, name) for name in (HEAD, OPENED)}
    counted = -1
    with suppress(DamageError):
        counted = journal_in(copies[HEAD], folder).chapters
    # A chapter that the copied head does not count may be left from a save that was cut short.
    doubtful = {*_unlike_their_copies(folder, chapters), *range(counted + 1, chapters + 1)}
    lacking = {}
    for number in sorted(doubtful):
        if not number or is_whole(folder, number):
            name = _name_of(number)
            if (document := read_record(folder / name)) != _read_copy(folder, name):
                lacking[name] = document
    return lacking | {name: head for name, copy in copies.items() if copy != head}


def set_aside(folder: Path, files: list[Path]) -> Path:
    """Moves them into a new folder in the campaign's, which is returned."""
    names = (folder / f"damaged-{number}" for number in count(1))
    kept = next(each for each in names if not os.path.lexists(each))
    try:
        for file in filter(os.path.lexists, files):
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


def _name_of(number: int) -> str:
    return chapter_name(number) if number else WORLD


def _unlike_their_copies(folder: Path, chapters: int) -> Iterator[int]:
    """The world is number 0. Only sizes are compared, so a long log does not slow the start."""
    for number in range(chapters + 1):
        name = _name_of(number)
        try:
            if (
                os.stat(f"{folder}/{name}").st_size
                == os.stat(f"{folder}/{CHECKPOINT}/{name}").st_size
            ):
                continue
        except OSError:
            pass
        yield number
