"""Reads the base game and mods into one catalogue, finding every fault on the way."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game.content.catalogue import Content
from game.content.entries import RULE_SECTIONS, RULES, Entry
from game.content.faults import ContentError, Fault, Source
from game.content.folders import BASE_FOLDERS
from game.content.grids import load_grid
from game.content.layering import Layers
from game.content.links import dangling_ids, impossible_links, lacking_kinds, unstationed_posts
from game.content.measuring import measure_grids
from game.content.mods import (
    BASE,
    Mod,
    has_manifest,
    in_order,
    read_mod,
    sources_of,
    stand_in_for,
)
from game.content.removals import drop_from_lists, take_ports_off_charts
from game.content.rewording import reworded
from game.content.schema.fields import Table
from game.content.schema.places import Gridded
from game.content.schema.rules import Rules
from game.content.validation import salvage, validate


def load_content(mods: Sequence[Path] = ()) -> Content:
    return Reading(mods).content()


class Reading:
    """One pass over the base game and some mods. Raises if one is over a limit."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.layers = layers = Layers()
        self.entries, self.faults = layers.entries, layers.faults
        # A file that cannot even be read may hold any id, and a missing mod too.
        self.is_whole = True
        self.mods = self._read_mods(folders)
        read = {name: sources_of(mod) for name, mod in self.mods.items()}
        measure_grids(each for name in read if name != BASE for each in read[name][0])
        for name, mod in self.mods.items():
            self._lay(mod, *read[name])
        for entry in list(self.each()):
            self._check(entry)
        self._borrow_what_is_named()
        if layers.removed:
            for entry in drop_from_lists(layers):
                self._check(entry)
            take_ports_off_charts(layers)
        self.faults += dangling_ids(layers, self.mods, self.is_whole)
        if self.is_whole:
            self.faults += [
                *self._missing_rules(),
                *lacking_kinds(layers),
                *unstationed_posts(layers),
            ]
        self.faults += impossible_links(self.entries)

    def content(self) -> Content:
        if stopping := sorted({fault for fault in self.faults if not fault.advice}):
            raise ContentError(stopping)
        return reworded(self.sound_content(), (e.written for e in self.each() if e.written))

    def sound_content(self) -> Content:
        """Without the entries that have faults. Raises TypeError if any are rules."""
        tables: dict[str, Any] = {
            kind: {name: entry.table for name, entry in entries.items() if entry.table}
            for kind, entries in self.entries.items()
        }
        return Content(
            rules=Rules(**tables.pop(RULES)),
            mods={name: mod.folder for name, mod in self.mods.items() if name != BASE},
            origins={(entry.kind, entry.name): entry.changed_by for entry in self.each()},
            grids={(e.kind, e.name): e.grid.rows for e in self.each() if e.grid},
            **tables,
        )

    def each(self) -> Iterator[Entry]:
        return (entry for entries in self.entries.values() for entry in entries.values())

    def tables(self) -> Iterator[tuple[Entry, Table]]:
        return ((entry, entry.table) for entry in self.each() if entry.table)

    def _read_mods(self, given: Sequence[Path]) -> dict[str, Mod]:
        folders: dict[Path, Path] = {}
        for folder in (*BASE_FOLDERS, *given):
            folders.setdefault(folder.resolve(), folder)
        mods, unread = [read_mod(BASE_FOLDERS[0])], []
        for folder in list(folders.values())[len(BASE_FOLDERS) :]:
            try:
                mods.append(read_mod(folder))
            except ContentError as error:
                self.faults += error.faults
                unread += [stand_in_for(folder)] * has_manifest(folder)
        ordered, faults = in_order([*mods, *unread], all_read=not self.faults)
        self.faults += faults
        ids = {mod.id for mod in ordered}
        self.is_whole = all(ids.issuperset(mod.manifest.requires) for mod in ordered)
        return {mod.id: mod for mod in ordered}

    def _lay(self, mod: Mod, sources: list[Source], faults: list[Fault]) -> None:
        self.faults += faults
        self.is_whole &= all(fault.advice for fault in faults)
        self.layers.lay(mod, sources)
        standalone = [each for each in self.mods.values() if each.manifest.standalone]
        if mod.id == BASE and standalone:
            self.layers.leave_out_base(standalone)

    def _check(self, entry: Entry) -> None:
        if entry.written is None:
            return
        table, own = entry.written.plain(), (entry.kind, entry.name)
        entry.table = entry.grid = None
        vars(entry).pop("references", None)
        try:
            entry.table = validate(
                entry.model, table, lambda at, *said: entry.fault(at[len(own) :], *said), own
            )
            if isinstance(entry.table, Gridded):
                entry.grid = load_grid(entry.table, entry.written)
        except ContentError as error:
            self.faults += error.faults
            entry.remains = entry.table or salvage(entry.model, table)

    def _borrow_what_is_named(self) -> None:
        # The list grows as it is walked.
        for entry in self.layers.borrowed:
            if entry.table is None and entry.remains is None:
                self._check(entry)
            for found in entry.references:
                self.layers.borrow(found.kind, found.target)

    def _missing_rules(self) -> Iterator[Fault]:
        for section in RULE_SECTIONS.keys() - self.entries[RULES]:
            yield Fault(BASE_FOLDERS[0] / "rules.toml", 1, f"[rules.{section}] is missing")
