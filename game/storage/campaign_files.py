"""An open campaign's folder: the world written once, a small head, and the log's sealed chapters.

Each file is written twice. The campaign's own is not synced, so a slow disk does not delay it and
a kill loses nothing. The checkpoint's is, a moment later, for a power cut and for damage.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.catalogue import Content
from game.content.world import World
from game.engine.game import Game
from game.storage.checkpoints import check_chapters, lacking_copies, write_copy
from game.storage.documents import Document, SaveError, sync
from game.storage.layout import HEAD, WORLD, chapter_name
from game.storage.locks import CampaignLock
from game.storage.reading import PORT_NAMES, journal_in, read_chapter, read_world
from game.storage.records import (
    Call,
    Chapter,
    Journal,
    Label,
    dump,
    dump_json,
    read_record,
    write_record,
)
from game.storage.snapshots import restore, snapshot
from game.storage.writer import Writer

ENTRIES_A_CHAPTER = 60
CALLS_A_PORT = 8
SECONDS_A_CHECKPOINT = 1.0
_STEPS_A_CHAPTER = 1000
_CHAPTERS_IN_MEMORY = 50


class CampaignFiles:
    """Holds the campaign's lock until closed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = CampaignLock(folder)
        self._chapters: dict[int, Chapter] = {}
        self._writer = Writer(self._write)
        self._copier = Writer(self._copy, rest=SECONDS_A_CHECKPOINT)
        self._send = self._writer.write_now
        self._has_saved = self._is_closed = False

    @property
    def error(self) -> SaveError | None:
        """Why the latest save is not safe on disk."""
        return self._writer.error or self._copier.error

    def write_in_background(self, on_change: Callable[[], object]) -> None:
        """From now on `save` does not wait. `on_change` hears of a new `error`, on any thread."""
        self._send = self._writer.write_soon
        self._writer.on_change = self._copier.on_change = on_change

    def flush(self) -> None:
        """Writes what is owed, without waiting for a sync."""
        self._writer.write_now()

    def close(self, wait: bool = True) -> None:
        """Without `wait`, the last sync goes on in the background."""
        if self._is_closed:
            return
        self._is_closed = True
        self._writer.finish()
        if wait:
            self._sync()
            self._lock.release()
        else:
            self._lock.release_after(self._sync)

    def save_world(self, world: World, content: Content) -> None:
        """It is written with the first save."""
        names = {port: content.port[port].name for port in world.ports}
        self._writer.put(WORLD, dump(world) | {PORT_NAMES: names})

    def save(self, label: Label, game: Game, journal: Journal) -> None:
        # A chapter is written before the head that counts it, so a kill between loses nothing.
        if _is_full(journal):
            self._seal(journal)
        head = {"label": dump(label), "journal": dump_json(journal)}
        self._writer.put(HEAD, head | snapshot(game, dump_json))
        self._send()

    def chapter(self, number: int) -> Chapter:
        """Counted from 1."""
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
        journal = journal_in(head, file)
        game = restore(content, read_world(self.folder)[0], head, file)
        check_chapters(self.folder, journal.chapters)
        if self._lock.is_held and (lacking := lacking_copies(self.folder, head, journal.chapters)):
            for name, document in lacking.items():
                self._copier.put(name, document)
            self._copier.write_soon()
        return game, journal

    def _seal(self, journal: Journal) -> None:
        calls = latest_calls(self.sealed_calls(journal)) + journal.calls
        chapter = replace(journal.open_chapter, calls=calls)
        if len(self._chapters) > _CHAPTERS_IN_MEMORY:
            owed = (each for each in self._chapters if self._writer.owes(chapter_name(each)))
            self._chapters = {number: self._chapters[number] for number in owed}
        journal.chapters += 1
        self._chapters[journal.chapters] = chapter
        self._writer.put(chapter_name(journal.chapters), dump(chapter))
        journal.unsealed, journal.track, journal.fortunes, journal.calls = [], [], [], []

    def _write(self, name: str, document: Document) -> None:
        self._lock.hold()
        write_record(self.folder / name, document)
        self._copier.put(name, document)
        if name == HEAD:
            self._has_saved = True
            self._copier.write_soon()

    def _copy(self, name: str, document: Document) -> None:
        write_copy(self.folder, name, document)

    def _sync(self) -> None:
        self._copier.finish()
        if self._has_saved:
            with suppress(SaveError):  # The checkpoint has it, or has said why not.
                sync(self.folder / HEAD)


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
