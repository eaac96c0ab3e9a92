"""Lays each mod over those before it: what it adds, replaces, patches and removes."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fnmatch import filter as matching
from typing import Any

from game.content.catalogue import KINDS
from game.content.entries import RULE_SECTIONS, RULES, Entries, Entry
from game.content.faults import ContentError, Fault, Source
from game.content.headers import is_list_of_tables, stray_parts, unknown_kind, without_an_id
from game.content.mods import MANIFEST, Mod
from game.content.syntax import CHANGES, parse
from game.content.text import did_you_mean
from game.content.written import Written

REMOVE = "remove"
# What the game is played with, whatever its world. A standalone mod keeps these.
_FRAME = (RULES, "difficulty", "help", "look", "term", "theme")
NEVER_REMOVED = (RULES, "look")

Deed = tuple[str, str, Written]


class Layers:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.entries: Entries = {kind: {} for kind in (*KINDS, RULES)}
        # What has been taken out, with the line that did it.
        self.removed: dict[tuple[str, str], tuple[Entry, Written]] = {}
        self.borrowed: list[Entry] = []

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.faults += error.faults

    def lay(self, mod: Mod, sources: Iterable[Source]) -> None:
        """It makes no difference in which of a mod's files anything is written."""
        deeds: dict[str, list[Deed]] = {verb: [] for verb in ("add", REMOVE, *CHANGES)}
        for source in sources:
            self._sort_out(source, deeds, is_manifest=source.file == mod.source.file)
        steps: list[tuple[Callable[[Mod, str, str, Written], None], list[Deed]]] = [
            (self._remove, [deed for deed in deeds[REMOVE] if "." not in deed[1]]),
            (self._add, deeds["add"]),
            *((self._change, deeds[verb]) for verb in CHANGES),
        ]
        for step, run in steps:
            for deed in run:
                with self.noting_faults():
                    step(mod, *deed)
        self._remove_parts(mod, [deed for deed in deeds[REMOVE] if "." in deed[1]])

    def leave_out_base(self, standalone: list[Mod]) -> None:
        why = Written(None, standalone[0].source, ("mod", "standalone"))
        for kind in self.entries.keys() - set(_FRAME):
            self.removed |= {(kind, name): (e, why) for name, e in self.entries[kind].items()}
            self.entries[kind] = {}
        for mod in standalone:
            for wanted in mod.manifest.borrows:
                kind, _, pattern = wanted.partition(".")
                left_out = [name for each, name in self.removed if each == kind]
                names = matching([*left_out, *self.entries.get(kind, ())], pattern or "*")
                if not names:
                    mend = did_you_mean(*(pattern, left_out) if left_out else (kind, KINDS))
                    message = f'the base game has no "{wanted}"{mend}'
                    self.faults.append(mod.fault("borrows", message, wanted))
                for name in names:
                    self.borrow(kind, name)

    def borrow(self, kind: str, name: str) -> None:
        if self.is_left_out(kind, name):
            self.entries[kind][name], _ = self.removed.pop((kind, name))
            self.borrowed.append(self.entries[kind][name])

    def is_left_out(self, kind: str, name: str) -> bool:
        """With the rest of the base game, and not by a [remove]."""
        return (kind, name) in self.removed and self.removed[kind, name][1].path[0] != REMOVE

    def _sort_out(self, source: Source, deeds: dict[str, list[Deed]], is_manifest: bool) -> None:
        parsed = parse(source)
        self.faults += parsed.faults
        for kind, *names in filter(None, parsed.broken):
            if kind in self.entries and names:
                self.entries[kind].setdefault(
                    names[0], Entry(kind, names[0], source.mod, source, None)
                )
        for document in parsed.documents:
            for key, table in Written(document, source, ()).members.items():
                with self.noting_faults():
                    if key.lower() == REMOVE:
                        deeds[REMOVE] += self._each_kind(table, _removals)
                    elif key.lower() in CHANGES:
                        deeds[key.lower()] += self._each_kind(table, _tables)
                    elif not (is_manifest and key == "mod"):
                        deeds["add"] += _tables(self._kind_of(table), table)

    def _each_kind(self, table: Written, read: Callable[[str, Written], list[Deed]]) -> list[Deed]:
        if not isinstance(table.value, dict):
            raise table.refusal(f"[{table.path[0]}] is a header, with what it changes below it")
        deeds = []
        for of_kind in table.members.values():
            with self.noting_faults():
                deeds += read(self._kind_of(of_kind), of_kind)
        return deeds

    def _kind_of(self, table: Written) -> str:
        kind = str(table.path[-1]).lower()
        if kind == "mod":
            where = f"in the {MANIFEST} at the top of the mod"
            raise table.refusal(f"[mod] belongs, in lower case, {where}")
        if kind not in self.entries:
            raise unknown_kind(table, self.entries, [*CHANGES, REMOVE])
        return kind

    def _add(self, mod: Mod, kind: str, name: str, table: Written) -> None:
        if not re.fullmatch(r"[\w-]*\w", name):
            raise table.refusal("an id is made of letters, digits and hyphens, like salt-widow")
        if kind == RULES and name not in RULE_SECTIONS:
            raise table.refusal(f'there are no "{name}" rules{did_you_mean(name, RULE_SECTIONS)}')
        if kind != RULES and table.value and all(map(is_list_of_tables, table.value.values())):
            refusal = stray_parts(table, self.entries[kind])
            self.entries[kind].setdefault(name, Entry(kind, name, mod.id, table.source, None))
            raise refusal
        if first := self.entries[kind].get(name):
            place = f"{first.source.file}:{first.source.line_of((kind, name))}"
            mend = f"write [patch.{kind}.{name}] to change it, or [replace.{kind}.{name}]"
            mend = "delete one of them" if first.added_by == mod.id else mend
            mend = mend if kind == RULES else f"give yours another id, or {mend}"
            raise table.refusal(f'the {kind} "{name}" is already at {place}; {mend}')
        self.entries[kind][name] = Entry(kind, name, mod.id, table.source, table)
        self.removed.pop((kind, name), None)

    def _change(self, mod: Mod, kind: str, name: str, table: Written) -> None:
        entry, verb = self._target(mod, kind, name, table), str(table.path[0]).lower()
        if entry is None or entry.written is None:
            return
        if verb == "replace":
            self._note_overrides(mod, table, [entry.written])
            self.entries[kind][name] = Entry(kind, name, entry.added_by, table.source, table)
        else:
            self._note_overrides(mod, table, list(entry.written.merge(table, verb == "append")))

    def _remove(self, mod: Mod, kind: str, pattern: str, line: Written) -> None:
        if kind in NEVER_REMOVED:
            raise line.refusal(f"the game needs it; write [patch.{kind}.{pattern}] to change it")
        known = [name for name, e in self.entries[kind].items() if e.added_by in mod.knows]
        for name in known if pattern == "*" else matching(known, pattern) or [pattern]:
            if (entry := self._target(mod, kind, name, line)) and entry.written:
                self._note_overrides(mod, line, [entry.written])
                self.removed[kind, name] = entry, line
                # A port only leaves the charts, so that all that names it can lie dormant.
                if kind != "port":
                    del self.entries[kind][name]

    def _remove_parts(self, mod: Mod, deeds: list[Deed]) -> None:
        doomed: list[tuple[Written, Any]] = []
        for kind, dotted, line in deeds:
            name, *keys, last = dotted.split(".")
            with self.noting_faults():
                if (entry := self._target(mod, kind, name, line)) and (holder := entry.written):
                    for key in keys:
                        holder = holder.members[holder.member_named(key, line)]
                    doomed.append((holder, holder.member_named(last, line)))
                    holder.source, holder.path = line.source, line.path
        # Only now, so that every number counts the list as it was.
        for holder, key in doomed:
            holder.members.pop(key, None)

    def _target(self, mod: Mod, kind: str, name: str, asker: Written) -> Entry | None:
        """None if a mod that this one knows nothing of has removed it."""
        if entry := self.entries[kind].get(name):
            if (owner := entry.added_by) not in mod.knows:
                raise asker.refusal(f'the {kind} "{name}" is {owner}\'s; add "{owner}" to requires')
            return entry
        if self.is_left_out(kind, name):
            mend = f'add "{kind}.{name}" to borrows, or write your own'
            raise asker.refusal(f'the {kind} "{name}" is left out with the base game; {mend}')
        if (kind, name) not in self.removed:
            mend = did_you_mean(name, self.entries[kind])
            mend = mend or "; if it is another mod's, add that mod to requires"
            raise asker.refusal(f'there is no {kind} "{name}"{mend}')
        if asker.path[0] != REMOVE:
            place = self.removed[kind, name][1].place
            message = f'this does nothing: the {kind} "{name}" is removed at {place}'
            self.faults.append(asker.fault((), message, advice=True))
        return None

    def _note_overrides(self, mod: Mod, change: Written, overwritten: list[Written]) -> None:
        parts = (part for each in overwritten for part in each.parts())
        if lost := next((part for part in parts if part.source.mod not in mod.knows), None):
            other = lost.source.mod
            message = f'this overrides {lost.place}; if that is meant, add "{other}" to requires'
            self.faults.append(change.fault((), message, advice=True))


def _tables(kind: str, tables: Written) -> list[Deed]:
    members = tables.members
    strays = [each for each in members.values() if type(each.value) is not dict]
    if strays or not isinstance(tables.value, dict):
        raise without_an_id(kind, tables, strays)
    return [(kind, name.lower(), table) for name, table in members.items()]


def _removals(kind: str, names: Written) -> list[Deed]:
    lines = list(names.members.values())
    if not isinstance(names.value, list) or any(type(line.value) is not str for line in lines):
        raise names.refusal(f'list what goes under [remove], like {kind} = ["its-id"]')
    return [(kind, line.value.strip().lower(), line) for line in lines]
