"""Reading a campaign's files, from its own folder or from its checkpoint. None needs the lock."""

from pathlib import Path

from game.content.world import World
from game.storage.documents import Document, damaged
from game.storage.formats import load, load_part, read_record
from game.storage.layout import WORLD, chapter_name
from game.storage.records import Chapter, Journal

PORT_NAMES = "port_names"
_MOST_CHAPTERS = 99_999


def read_world(folder: Path) -> tuple[World, dict[str, str]]:
    """With the names of its ports, which the first release did not keep."""
    file = folder / WORLD
    record = read_record(file)
    names = load(dict[str, str], record.pop(PORT_NAMES, {}), file, PORT_NAMES)
    world = load(World, record, file, "world")
    if not world.is_whole():
        raise damaged(file, "its chart is not whole")
    return world, names


def read_chapter(folder: Path, number: int) -> Chapter:
    file = folder / chapter_name(number)
    return load(Chapter, read_record(file), file, "chapter")


def journal_in(head: Document, file: Path) -> Journal:
    journal = load_part(Journal, head, file, "journal")
    if not 0 <= journal.chapters <= _MOST_CHAPTERS:
        raise damaged(file, f"it counts {journal.chapters} chapters")
    return journal
