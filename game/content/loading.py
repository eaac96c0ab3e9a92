"""Reads the base game and mods into one catalogue, finding every fault on the way."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.catalogue import KINDS, Content
from game.content.faults import ContentError, Fault, KeyPath, Source
from game.content.files import BASE_FOLDERS, read_toml, toml_files
from game.content.grids import load_grid
from game.content.references import references
from game.content.schema.fields import Table
from game.content.schema.foes import Calamity, Foe
from game.content.schema.mods import Manifest
from game.content.schema.places import Gridded
from game.content.schema.rules import Rules
from game.content.schema.seats import Aim
from game.content.schema.stories import Story
from game.content.text import did_you_mean
from game.content.validation import validate

MANIFEST = "mod.toml"
_SEEN_BY_ALL = ("fight", "goto", "note", "aspect", "ending", "tow", "recruit")
_RULE_SECTIONS: dict[str, Any] = Rules.__annotations__


@dataclass
class Entry:
    kind: str
    name: str
    source: Source
    # None if the table has faults of its own. It is still there for others to name.
    table: Table | None = None

    def fault(self, path: KeyPath, message: str, value: str = "", advice: bool = False) -> Fault:
        return self.source.fault((self.kind, self.name, *path), message, value, advice)


def load_content(mods: Sequence[Path] = ()) -> Content:
    return Reading(mods).content()


def mod_id(folder: Path) -> str:
    source, document = read_toml(folder / MANIFEST, folder)
    return validate(Manifest, document.get("mod", {}), source, ("mod",)).id


class Reading:
    """One pass over the base game and some mods."""

    def __init__(self, mods: Sequence[Path] = ()) -> None:
        self.faults: list[Fault] = []
        self.entries: dict[str, dict[str, Entry]] = {kind: {} for kind in (*KINDS, "rules")}
        self._grids: dict[tuple[str, str], list[str]] = {}
        self._manifests: dict[str, tuple[Manifest, Source]] = {}
        # Ids in files that do not parse still count, so that one slip is reported once.
        self._unparsed = ""
        # A file that cannot even be read may hold any id, and a broken manifest any mod's.
        self._unread_file = self._unread_manifest = False
        folders: dict[Path, Path] = {}
        for folder in (*BASE_FOLDERS, *mods):
            folders.setdefault(folder.resolve(), folder)
        for folder in folders.values():
            self._read_folder(folder)
        self._check_requirements()
        self._check_references()
        self._check_fights_within_fights()
        self._check_company()
        self._check_confidences()

    def content(self) -> Content:
        if self.faults:
            raise ContentError(sorted(set(self.faults)))
        tables: dict[str, Any] = {
            kind: {name: entry.table for name, entry in entries.items()}
            for kind, entries in self.entries.items()
        }
        folders = {mod: source.mod_folder for mod, (_, source) in self._manifests.items()}
        mods = {mod: folder for mod, folder in folders.items() if folder not in BASE_FOLDERS}
        return Content(rules=Rules(**tables.pop("rules")), mods=mods, grids=self._grids, **tables)

    def tables(self) -> Iterator[tuple[Entry, Table]]:
        for entries in self.entries.values():
            yield from ((entry, entry.table) for entry in entries.values() if entry.table)

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.faults += error.faults

    def _read_folder(self, folder: Path) -> None:
        if folder not in BASE_FOLDERS and not (folder / MANIFEST).is_file():
            cause = f"a mod is a folder with a {MANIFEST}" if folder.exists() else "no such folder"
            self.faults.append(Fault(folder / MANIFEST, 1, f"this mod is missing: {cause}"))
            return
        for file in toml_files(folder):
            try:
                self._read_file(*read_toml(file, folder))
            except ContentError as error:
                self.faults += error.faults
                self._unparsed += error.unparsed.lower()
                self._unread_file |= not error.unparsed
        read = [source.mod_folder for _, source in self._manifests.values()]
        self._unread_manifest |= folder not in read and (folder / MANIFEST).is_file()

    def _read_file(self, source: Source, document: dict[str, Any]) -> None:
        if source.file == source.mod_folder / MANIFEST:
            with self._noting_faults():
                self._read_manifest(source, document.pop("mod", {}))
        for written_kind, tables in document.items():
            kind = written_kind.lower()
            if kind == "mod":
                message = f"[mod] belongs, in lower case, in the {MANIFEST} at the top of the mod"
                self.faults.append(source.fault((kind,), message))
            elif kind not in self.entries:
                message = f'"{written_kind}" is not a kind of entry'
                self.faults.append(source.fault((kind,), message + did_you_mean(kind, KINDS)))
            elif not isinstance(tables, dict) or any(type(t) is not dict for t in tables.values()):
                message = f"each {kind} is a table with an id of its own, like [{kind}.my-{kind}]"
                self.faults.append(source.fault((kind,), message))
            else:
                for name, table in tables.items():
                    with self._noting_faults():
                        self._read_entry(Entry(kind, name.lower(), source), table)

    def _read_manifest(self, source: Source, table: object) -> None:
        manifest = validate(Manifest, table, source, ("mod",))
        _, first = self._manifests.setdefault(manifest.id, (manifest, source))
        if first is not source:
            message = f'the mod id "{manifest.id}" is taken by {first.file}'
            raise ContentError([source.fault(("mod", "id"), message)])

    def _read_entry(self, entry: Entry, table: object) -> None:
        path = (entry.kind, entry.name)
        if not re.fullmatch(r"[\w-]*\w", entry.name):
            message = "an id is made of letters, digits and hyphens, like salt-widow"
            raise ContentError([entry.fault((), message)])
        first = self.entries[entry.kind].setdefault(entry.name, entry)
        if first is not entry:
            place = f"{first.source.file}:{first.source.line_of(path)}"
            message = f'the {entry.kind} "{entry.name}" is already at {place}; give it another id'
            raise ContentError([entry.fault((), message)])
        model = KINDS.get(entry.kind) or _RULE_SECTIONS.get(entry.name)
        if model is None:
            mend = did_you_mean(entry.name, _RULE_SECTIONS)
            raise ContentError([entry.fault((), f'there are no "{entry.name}" rules{mend}')])
        entry.table = validate(model, table, entry.source, path)
        if isinstance(entry.table, Gridded):
            self._grids[path] = load_grid(entry.table, entry.source, path)

    def _check_requirements(self) -> None:
        for manifest, source in self._manifests.values():
            for required in manifest.requires:
                if required not in self._manifests and not self._unread_manifest:
                    message = f'this mod requires "{required}"; load that too'
                    self.faults.append(source.fault(("mod", "requires"), message))
        for section in _RULE_SECTIONS:
            if not self._exists("rules", section):
                file = BASE_FOLDERS[0] / "rules.toml"
                self.faults.append(Fault(file, 1, f"[rules.{section}] is missing"))

    def _check_references(self) -> None:
        for entry, table in self.tables():
            for found in references(table):
                if found.kind != "flag" and not self._exists(found.kind, found.target):
                    mend = did_you_mean(found.target, self.entries[found.kind])
                    message = f'there is no {found.kind} "{found.target}"{mend}'
                    self.faults.append(entry.fault(found.path, message, found.target))

    def _check_fights_within_fights(self) -> None:
        stories = {entry.name: table for entry, table in self.tables() if isinstance(table, Story)}
        for entry, table in self.tables():
            outcomes = table.mid_fight_outcomes if isinstance(table, Calamity | Foe) else []
            for path, outcome in outcomes:
                if outcome.leads_to_fight(stories):
                    message = 'this happens during a fight and cannot start another; use "later"'
                    key = "fight" if outcome.fight else "goto"
                    self.faults.append(entry.fault((*path, key), message))

    def _check_company(self) -> None:
        foes = {
            entry.name: (entry, table) for entry, table in self.tables() if isinstance(table, Foe)
        }
        for entry, foe in foes.values():
            calls = [(("move", n, "calls"), move.calls) for n, move in enumerate(foe.move)]
            escorts = [(("escort", n), name) for n, name in enumerate(foe.escort)]
            company: list[tuple[KeyPath, str | None]] = [*calls, *escorts]
            for path, name in company:
                if name and name in foes and foes[name][1].gather:
                    message = f'"{name}" is a place, and cannot join a fight'
                    self.faults.append(entry.fault(path, message, name))

    def _check_confidences(self) -> None:
        for entry, table in self.tables():
            for number, name in enumerate(table.stories if isinstance(table, Aim) else []):
                story = self.entries["story"].get(name, entry).table
                outcomes = story.outcomes if isinstance(story, Story) else []
                if public := [
                    key for key in _SEEN_BY_ALL for each in outcomes if getattr(each, key)
                ]:
                    message = f'"{name}" is private, and its "{public[0]}" would show to everyone'
                    self.faults.append(entry.fault(("stories", number), message, name))

    def _exists(self, kind: str, name: str) -> bool:
        known = name in self.entries[kind] or f"[{kind}.{name}]" in self._unparsed
        return known or self._unread_file
