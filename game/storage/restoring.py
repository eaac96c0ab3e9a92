"""Mending a damaged campaign from its checkpoint. Nothing is overwritten: it is set aside."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from game.content.catalogue import Content
from game.storage.checkpoints import is_whole, set_aside
from game.storage.documents import DamageError, Document
from game.storage.formats import dump, load_part, read_record, write_record
from game.storage.layout import CHECKPOINT, HEAD, OPENED, WORLD, chapter_name
from game.storage.reading import journal_in, read_world
from game.storage.records import Chapter, Entry, Label
from game.storage.shelf import summary_of
from game.storage.snapshots import restore

_LOST = Entry(0, "note", "Some pages of the log are lost here.")


@dataclass(frozen=True)
class Checkpoint:
    """The latest head and world that open together, wherever each was found."""

    folder: Path
    head: Path
    world: Path
    label: Label
    chapters: int

    @property
    def offer(self) -> str:
        nothing_lost = ", with no decision lost" * (self.head == self.folder / HEAD)
        return f"Its last good checkpoint is {summary_of(self.label)}{nothing_lost}."


def last_good(folder: Path, content_for: Callable[[Label], Content]) -> Checkpoint | None:
    copies = folder / CHECKPOINT
    for file, place in product((folder / HEAD, copies / HEAD, copies / OPENED), (folder, copies)):
        with suppress(DamageError):
            head = read_record(file)
            label, journal = load_part(Label, head, file, "label"), journal_in(head, file)
            restore(content_for(label), read_world(place)[0], head, file)
            return Checkpoint(folder, file, place / WORLD, label, journal.chapters)
    return None


def go_back_to(checkpoint: Checkpoint) -> str:
    """Says what was done. The caller holds the lock. If it is cut short, it can be done again."""
    folder, copies = checkpoint.folder, checkpoint.folder / CHECKPOINT
    numbers = range(1, checkpoint.chapters + 1)
    good: dict[str, Document] = {}
    lost = 0
    for number in (each for each in numbers if not is_whole(folder, each)):
        name, has_copy = chapter_name(number), is_whole(copies, number)
        good[name] = read_record(copies / name) if has_copy else dump(Chapter([_LOST]))
        lost += not has_copy
    for name, source in ((WORLD, checkpoint.world), (HEAD, checkpoint.head)):
        if source != folder / name:
            good[name] = read_record(source)
    if not good:
        return "Nothing in this campaign is damaged, so nothing was changed."
    unwanted = [folder / name for name in good]
    if HEAD in good:
        # Play would write over the chapters that came after the checkpoint.
        counted = set(map(chapter_name, numbers))
        unwanted += [file for file in folder.glob("log-*.json") if file.name not in counted]
        unwanted += [copies / HEAD] if checkpoint.head.name == OPENED else []
    kept_in = set_aside(folder, unwanted)
    for name, document in good.items():
        write_record(folder / name, document, synced=True)
    told = [f"Restored to {summary_of(checkpoint.label)}."]
    told += [f"Chapters of the log that had no good copy, and are now blank: {lost}."] * bool(lost)
    told += [f"What was damaged is kept in {kept_in}"] * kept_in.exists()
    return " ".join(told)
