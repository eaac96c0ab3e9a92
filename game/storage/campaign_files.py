"""One campaign's folder: the world written once, a small head, and the log's sealed chapters."""

from pathlib import Path

from filelock import FileLock, Timeout

from game.content.catalogue import Content
from game.content.world import World
from game.engine.game import Game
from game.storage.documents import SaveError, damaged
from game.storage.records import (
    Chapter,
    Entry,
    Journal,
    Label,
    dump,
    load,
    read_record,
    write_record,
)
from game.storage.shelf import HEAD
from game.storage.snapshots import restore, snapshot

ENTRIES_A_CHAPTER = 60
_WORLD = "world.json"


class CampaignFiles:
    """Holds the campaign's lock until closed. The system frees it if the process dies."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / "lock")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
        except Timeout as error:
            message = "this campaign is open in another Zeefarer. Close that one first."
            raise SaveError(f"{folder}: {message}") from error
        except OSError as error:
            mend = "Set ZEEFARER_HOME to a folder that can be written."
            raise SaveError(f"{folder}: cannot save here: {error.strerror}. {mend}") from error

    def close(self) -> None:
        self._lock.release()

    def save_world(self, world: World) -> None:
        write_record(self.folder / _WORLD, dump(world))

    def save(self, label: Label, game: Game, journal: Journal) -> None:
        # A chapter is written before the head that counts it, so a kill between loses nothing.
        if len(journal.unsealed) >= ENTRIES_A_CHAPTER:
            file = _chapter_file(self.folder, journal.chapters + 1)
            write_record(file, dump(Chapter(journal.unsealed)))
            journal.chapters, journal.unsealed = journal.chapters + 1, []
        head = {"label": dump(label), "journal": dump(journal)}
        write_record(self.folder / HEAD, head | snapshot(game))

    def load(self, content: Content) -> tuple[Game, Journal]:
        file = self.folder / HEAD
        head = read_record(file)
        journal = load(Journal, head.get("journal"), file, "journal")
        return restore(content, self._load_world(), head, file), journal

    def _load_world(self) -> World:
        file = self.folder / _WORLD
        world = load(World, read_record(file), file, "world")
        if not world.is_whole():
            raise damaged(file, "its chart is not whole")
        return world


def sealed_entries(folder: Path, journal: Journal) -> list[Entry]:
    files = (_chapter_file(folder, number + 1) for number in range(journal.chapters))
    chapters = (load(Chapter, read_record(file), file, "chapter") for file in files)
    return [entry for chapter in chapters for entry in chapter.entries]


def read_log(folder: Path) -> list[Entry]:
    """Needs no lock and no content, so a log can be read while its campaign is being played."""
    head = read_record(folder / HEAD)
    journal = load(Journal, head.get("journal"), folder / HEAD, "journal")
    return sealed_entries(folder, journal) + journal.unsealed


def _chapter_file(folder: Path, number: int) -> Path:
    return folder / f"log-{number:05}.json"
