"""Mods as folders: what each says of itself, its files, and the order that they are read in."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from pathlib import Path

from game.content.faults import ContentError, Fault, OverLimitError, Source
from game.content.files import read_text
from game.content.folders import BASE_FOLDERS, files_in
from game.content.limits import MOST_BYTES_A_MOD, MOST_ENTRIES, MOST_FILES, entries_in
from game.content.schema.mods import Manifest
from game.content.syntax import parse
from game.content.text import did_you_mean
from game.content.validation import validate

BASE = "base"
MANIFEST = "mod.toml"


@dataclass
class Mod:
    manifest: Manifest
    source: Source
    # Its own id, and those of all that it requires, at any remove.
    knows: set[str] = field(default_factory=set)

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def folder(self) -> Path:
        return self.source.mod_folder

    def fault(self, key: str, message: str, value: str = "", advice: bool = False) -> Fault:
        return self.source.fault(("mod", key), message, value, advice)


def read_mod(folder: Path) -> Mod:
    file = _manifest_in(folder)
    source = Source(file, read_text(file, folder), folder)
    parsed = parse(source)
    tables = [document["mod"] for document in parsed.documents if "mod" in document]
    if parsed.faults and not tables:
        raise ContentError(parsed.faults)
    return Mod(validate(Manifest, next(iter(tables), {}), source.fault, ("mod",)), source)


def stand_in_for(folder: Path) -> Mod:
    """For a mod whose manifest is at fault, so that its other files can still be checked."""
    manifest = Manifest.model_construct(id=str(folder), name=folder.name)
    return Mod(manifest, Source(folder / MANIFEST, "", folder))


def has_manifest(folder: Path) -> bool:
    return any(_named(folder, MANIFEST))


def _named(folder: Path, name: str) -> Iterator[Path]:
    return (each for each in sorted(folder.glob("*")) if each.name.lower() == name)


def _manifest_in(folder: Path) -> Path:
    if file := next(_named(folder, MANIFEST), None):
        return file
    cause = f"a mod is a folder with a {MANIFEST}" if folder.exists() else "no such folder"
    if misnamed := next(_named(folder, f"{MANIFEST}.txt"), None):
        cause += f'; take ".txt" off the name of {misnamed.name}'
    elif inner := next(folder.glob(f"*/{MANIFEST}"), None):
        cause += f'; did you mean "{inner.parent}"?'
    raise ContentError([Fault(folder / MANIFEST, 1, f"this mod is missing: {cause}")])


def in_order(mods: Iterable[Mod], all_read: bool) -> tuple[list[Mod], list[Fault]]:
    """Each after those that it requires, and otherwise by id, so that no order need be given."""
    by_id: dict[str, Mod] = {}
    faults = []
    for mod in mods:
        if (first := by_id.setdefault(mod.id, mod)) is not mod:
            faults.append(mod.fault("id", f'the mod id "{mod.id}" is taken by {first.source.file}'))
    for mod in by_id.values():
        faults += _manifest_faults(mod, by_id, all_read)
    before = {
        name: {*(each for each in mod.manifest.requires if each in by_id), BASE} - {name}
        for name, mod in by_id.items()
    }
    try:
        order = list(_sorted(before))
    except CycleError as error:
        ring = error.args[1][::-1]
        message = f"these mods require each other: {' needs '.join(ring)}; drop one of those"
        faults.append(by_id[ring[0]].fault("requires", message, ring[1]))
        order = list(by_id)
    for name in order:
        by_id[name].knows = {name}.union(before[name], *(by_id[n].knows for n in before[name]))
    return [by_id[name] for name in order], faults


def _sorted(before: dict[str, set[str]]) -> Iterator[str]:
    sorter = TopologicalSorter(before)
    sorter.prepare()
    while ready := sorted(sorter.get_ready()):
        yield from ready
        sorter.done(*ready)


def _manifest_faults(mod: Mod, by_id: dict[str, Mod], all_read: bool) -> Iterator[Fault]:
    manifest = mod.manifest
    for name in manifest.requires:
        if name not in by_id and all_read:
            guess = did_you_mean(name, set(by_id) - {mod.id}, or_list=False)
            message = f'this mod requires "{name}"{guess or "; load that too"}'
            yield mod.fault("requires", message, name)
    if manifest.borrows and not manifest.standalone:
        yield mod.fault("borrows", 'only a mod with "standalone = true" borrows; add that')
    alone = next((each for each in by_id.values() if each.manifest.standalone), None)
    if alone and BASE in manifest.requires:
        message = f'this mod requires "{BASE}", which {alone.source.file} leaves out'
        mend = f'take "{BASE}" out of the list' if alone is mod else "play them apart"
        yield mod.fault("requires", f"{message}; {mend}", BASE)


def sources_of(mod: Mod) -> tuple[list[Source], list[Fault]]:
    """Raises if the mod is over a limit."""
    sources, faults, entries = [], [], 0
    for folder in BASE_FOLDERS if mod.folder in BASE_FOLDERS else [mod.folder]:
        for file in map(Path, _within_limits(mod, folder)):
            if file.name.lower().endswith(".toml.txt"):
                message = 'this file is not read; take ".txt" off the end of its name'
                faults.append(Fault(file, 1, message, advice=True))
            elif file.suffix.lower() == ".toml":
                try:
                    sources.append(Source(file, read_text(file, folder), folder, mod.id))
                except OverLimitError:
                    raise
                except ContentError as error:
                    faults += error.faults
                    continue
                if (entries := entries + entries_in(sources[-1].text)) > MOST_ENTRIES:
                    raise over_the_limit(file, f"{MOST_ENTRIES:,} entries")
    return sources, faults


def _within_limits(mod: Mod, folder: Path) -> list[str]:
    files = list(islice(files_in(folder), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise over_the_limit(mod.source.file, f"{MOST_FILES:,} files")
    content = (file for file in files if file.lower().endswith(".toml") and os.path.isfile(file))
    if sum(map(os.path.getsize, content)) > MOST_BYTES_A_MOD:
        raise over_the_limit(mod.source.file, f"{MOST_BYTES_A_MOD // 10**6} MB of TOML")
    return files


def over_the_limit(file: Path, limit: str) -> OverLimitError:
    return OverLimitError([Fault(file, 1, f"this mod is over the limit of {limit}; split it")])
