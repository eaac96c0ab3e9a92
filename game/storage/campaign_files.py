"""One campaign's folder: the world written once, a small head, and the log's sealed chapters."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from game.content.catalogue import Content
from game.content.world import World
from game.engine.game import Game
from game.storage.documents import SaveError, damaged
from game.storage.records import (
    Call,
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
CALLS_A_PORT = 8
_STEPS_A_CHAPTER = 1000
_WORLD = "world.json"


class CampaignFiles:
    """Holds the campaign's lock until closed. The system frees it if the process dies."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._chapters: dict[int, Chapter] = {}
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
        if _is_full(journal):
            self._seal(journal)
        head = {"label": dump(label), "journal": dump(journal)}
        write_record(self.folder / HEAD, head | snapshot(game))

    def _seal(self, journal: Journal) -> None:
        calls = latest_calls(self.sealed_calls(journal)) + journal.calls
        chapter = replace(journal.open_chapter, calls=calls)
        write_record(_chapter_file(self.folder, journal.chapters + 1), dump(chapter))
        self._chapters[journal.chapters + 1] = chapter
        journal.chapters += 1
        journal.unsealed, journal.track, journal.fortunes, journal.calls = [], [], [], []

    def chapter(self, number: int) -> Chapter:
        """Counted from 1, and read at most once."""
        if number not in self._chapters:
            self._chapters[number] = _read_chapter(self.folder, number)
        return self._chapters[number]

    def sealed_calls(self, journal: Journal) -> list[Call]:
        try:
            return self.chapter(journal.chapters).calls if journal.chapters else []
        except SaveError:
            # Old prices are not worth a campaign. Reading the log reports the damage.
            return []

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


def _is_full(journal: Journal) -> bool:
    longest = max(len(journal.unsealed), len(journal.fortunes), len(journal.calls))
    steps = sum(len(leg.steps) for leg in journal.track)
    return longest >= ENTRIES_A_CHAPTER or steps >= _STEPS_A_CHAPTER


def latest_calls(calls: list[Call]) -> list[Call]:
    later: Counter[str] = Counter()
    kept = []
    for call in reversed(calls):
        later[call.port] += 1
        if later[call.port] <= CALLS_A_PORT:
            kept.append(call)
    return kept[::-1]


def _read_chapter(folder: Path, number: int) -> Chapter:
    file = _chapter_file(folder, number)
    return load(Chapter, read_record(file), file, "chapter")


def read_log(folder: Path) -> list[Entry]:
    """Needs no lock and no content, so a log can be read while its campaign is being played."""
    head = read_record(folder / HEAD)
    journal = load(Journal, head.get("journal"), folder / HEAD, "journal")
    sealed = (_read_chapter(folder, number + 1) for number in range(journal.chapters))
    return [entry for chapter in sealed for entry in chapter.entries] + journal.unsealed


def _chapter_file(folder: Path, number: int) -> Path:
    return folder / f"log-{number:05}.json"
