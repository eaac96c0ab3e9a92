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
_PORT_NAMES = "port_names"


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

    def save_world(self, world: World, content: Content) -> None:
        names = {port: content.port[port].name for port in world.ports}
        write_record(self.folder / _WORLD, dump(world) | {_PORT_NAMES: names})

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
            self._chapters[number] = read_chapter(self.folder, number)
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
        return restore(content, read_world(self.folder)[0], head, file), journal


def read_world(folder: Path) -> tuple[World, dict[str, str]]:
    """With the names of its ports, which the first release did not keep."""
    file = folder / _WORLD
    record = read_record(file)
    names = load(dict[str, str], record.pop(_PORT_NAMES, {}), file, _PORT_NAMES)
    world = load(World, record, file, "world")
    if not world.is_whole():
        raise damaged(file, "its chart is not whole")
    return world, names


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


def read_chapter(folder: Path, number: int) -> Chapter:
    file = _chapter_file(folder, number)
    return load(Chapter, read_record(file), file, "chapter")


def _chapter_file(folder: Path, number: int) -> Path:
    return folder / f"log-{number:05}.json"
