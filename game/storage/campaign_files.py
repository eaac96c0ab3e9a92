"""An open campaign's folder: the world written once, a small head, and the log's sealed chapters.

Each file is written twice. The campaign's own is not synced, so a slow disk does not delay it and
a kill loses nothing. The checkpoint's is, a moment later, for a power cut and for damage.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.catalogue import Content
from game.content.world import World
from game.engine.game import Game
from game.storage.chapters import Chapters
from game.storage.checkpoints import check_chapters, lacking_copies, write_copy
from game.storage.documents import Document, SaveError, sync
from game.storage.formats import dump, dump_json, read_record, write_record
from game.storage.layout import HEAD, WORLD
from game.storage.locks import CampaignLock
from game.storage.reading import PORT_NAMES, journal_in, read_world
from game.storage.records import Journal, Label
from game.storage.snapshots import restore, snapshot
from game.storage.writer import Writer

SECONDS_A_CHECKPOINT = 1.0


class CampaignFiles:
    """Holds the campaign's lock until closed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = CampaignLock(folder)
        self._writer = Writer(self._write)
        self._copier = Writer(partial(write_copy, folder), rest=SECONDS_A_CHECKPOINT)
        self.chapters = Chapters(folder, self._writer)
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
        self.chapters.seal_if_full(journal)
        head = {"label": dump(label), "journal": dump_json(journal)}
        self._writer.put(HEAD, head | snapshot(game, dump_json))
        self._send()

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

    def _write(self, name: str, document: Document) -> None:
        self._lock.hold()
        write_record(self.folder / name, document)
        self._copier.put(name, document)
        if name == HEAD:
            self._has_saved = True
            self._copier.write_soon()

    def _sync(self) -> None:
        self._copier.finish()
        if self._has_saved:
            with suppress(SaveError):  # The checkpoint has it, or has said why not.
                sync(self.folder / HEAD)
