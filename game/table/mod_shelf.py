"""The mods on this machine, which of them are on, and finding those that a campaign needs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content.faults import ContentError
from game.content.mods import has_manifest, read_mod
from game.content.schema.mods import Manifest
from game.content.text import one_line
from game.engine.beginning import SetupError
from game.storage.documents import SaveError
from game.storage.mod_choices import mod_places, switch_on_only, switched_on


@dataclass(frozen=True)
class Installed:
    folder: Path
    # Or why it cannot be read.
    manifest: Manifest | ContentError

    @property
    def id(self) -> str:
        if isinstance(self.manifest, Manifest):
            return self.manifest.id
        return one_line(self.folder.name).lower()


def look_at(folder: Path) -> Installed:
    try:
        return Installed(folder, read_mod(folder).manifest)
    except ContentError as error:
        return Installed(folder, error)


def installed_mods() -> dict[str, Installed]:
    """By id. The user's own copy of an example hides the one that is shipped."""
    found: dict[str, Installed] = {}
    for place in mod_places():
        for folder in sorted(place.glob("[!._]*/")):
            if folder.is_dir():
                mod = look_at(folder)
                found.setdefault(mod.id, mod)
    return found


def with_required(ids: Iterable[str], mods: Mapping[str, Installed]) -> set[str]:
    wanted = [name for name in ids if name in mods]
    for name in wanted:
        if isinstance(manifest := mods[name].manifest, Manifest):
            wanted += [each for each in manifest.requires if each in mods and each not in wanted]
    return set(wanted)


def chosen_mods() -> list[Path]:
    """Those switched on. One that has gone is reported, once."""
    if not (wanted := switched_on()):
        return []
    mods = installed_mods()
    if gone := sorted(wanted - mods.keys()):
        switch_on_only(wanted - set(gone))
        raise SetupError(one_line(f"No longer installed, and now switched off: {', '.join(gone)}"))
    return [mods[name].folder for name in sorted(with_required(wanted, mods))]


def find_mods(needed: Mapping[str, str], offered: Sequence[Path], campaign: Path) -> list[Path]:
    """Each is looked for among `offered`, then where it was, then among those installed."""
    found = {name: next(_holding(name, Path(was), offered), None) for name, was in needed.items()}
    if missing := [f'"{n}", which was in {needed[n]}' for n, at in found.items() if at is None]:
        them = "them" if missing[1:] else "it"
        raise SaveError(
            one_line(f"{campaign}: this campaign needs the mod {'; and the mod '.join(missing)}.")
            + f" Put {them} back, or say where to find {them} with --mod."
        )
    return [folder for folder in found.values() if folder]


def _holding(name: str, was: Path, offered: Sequence[Path]) -> Iterator[Path]:
    yield from (folder for folder in offered if look_at(folder).id == name)
    # One whose manifest has a fault is still the same mod, and loading it will say what is wrong.
    manifest = look_at(was).manifest
    if manifest.id == name if isinstance(manifest, Manifest) else has_manifest(was):
        yield was
    if installed := installed_mods().get(name):
        yield installed.folder
