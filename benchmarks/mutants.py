"""Mods that are absurd but legal: each is changed at random until just before `check` objects."""

from collections import defaultdict
from copy import deepcopy
from functools import cache

import tomlkit
from pydantic import ValidationError

from game.content.checking import check_content
from game.content.entries import RULES
from game.content.expressions import CHANGEABLE
from game.content.folders import EXAMPLES
from game.content.layering import NEVER_REMOVED
from game.content.loading import Reading

SUNLIT_SEA = EXAMPLES / "sunlit-sea"
_NUMBERS = [0, 0, 0, 1, 1, 2, -1, -2, -20, 5, 9, 20, 50, 1000, 10_000, 1_000_000, 1_000_000]
_TEXTS = ["", "x", "{officer} {aspect} {surgeon}", "[b]船[/] " * 40, "W" * 300]
_EFFECTS = [
    f"{name} {change}"
    for name in (*CHANGEABLE, "cargo.food", "cargo.fuel")
    for change in ("= 0", "+= 999999999", "-= 999999999", "+= 3")
]
_LEADS_TO = {"fight": "foe", "goto": "story", "ending": "ending", "recruit": "officer"}
_ENTRIES_A_MUTANT = 40


def write_mutant(folder, chance):
    """Returns the mods to load, and the kind and id of each entry that is changed."""
    hosts = [SUNLIT_SEA] * chance.randrange(2)
    entries, donors = _host(*hosts)
    folder.mkdir(parents=True)
    manifest = {"id": "mutant", "name": "Mutant", "requires": [host.name for host in hosts]}
    _write(folder / "mod.toml", {"mod": manifest})
    kinds = [*entries, *[RULES] * 8, *["story", "foe"] * 6]
    for kind in chance.choices(kinds, k=_ENTRIES_A_MUTANT):
        entry = chance.choice(entries[kind])
        table = _mutated(entry, donors, chance)
        if entry.grid:
            table["grid"] = f"{kind}.{entry.name}.txt"
            rows = _redrawn(entry, table, chance) if kind == "chart" else entry.grid.rows
            (folder / table["grid"]).write_text("\n".join(rows), encoding="utf-8")
        _write(folder / f"{kind}.{entry.name}.toml", {"replace": {kind: {entry.name: table}}})
    for kind in chance.sample(sorted(entries.keys() - set(NEVER_REMOVED)), chance.randrange(6)):
        names = chance.choice([["*"], ["*"], [chance.choice(entries[kind]).name]])
        _write(folder / f"remove.{kind}.toml", {"remove": {kind: names}})
    mods = [*hosts, folder]
    _drop_what_is_refused(folder, mods, chance)
    return mods, [tuple(file.stem.split(".")) for file in sorted(folder.glob("*.*.toml"))]


def _write(file, document):
    file.write_text(tomlkit.dumps(document), encoding="utf-8")


def _drop_what_is_refused(folder, mods, chance):
    while faults := [fault for fault in check_content(mods).faults if not fault.advice]:
        files = sorted(folder.glob("*.*.toml"))
        blamed = {fault.file.with_suffix(".toml") for fault in faults}.intersection(files)
        for file in blamed or chance.sample(files, len(files) // 2 + 1):
            file.unlink()


@cache
def _host(*mods):
    """Its entries by kind; and to borrow from, its ids by kind and its values by kind and key."""
    entries, donors = defaultdict(list), defaultdict(list)
    for entry in Reading(mods).each():
        entries[entry.kind].append(entry)
        donors[entry.kind].append(entry.name)
        for holder, key, name in _places(entry.written.plain(), ""):
            donors[entry.kind, name].append(holder[key])
        donors[entry.kind, ""].append(entry.written.plain())
    return dict(entries), donors


def _places(holder, name):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        inner = key if isinstance(key, str) else f"{name}[]"
        yield holder, key, inner
        if isinstance(value, dict | list):
            yield from _places(value, inner)


def _mutated(entry, donors, chance):
    table = deepcopy(entry.written.plain())
    for _ in range(chance.choice([2, 5, 15])):
        changed = {"": deepcopy(table)}
        holder, key, name = chance.choice([*_places(changed, "")])
        tables = (held[key] for held, key, name in _places(changed, "") if name)
        outcomes = [each for each in tables if isinstance(each, dict) and "text" in each]
        if name and chance.random() < 0.15:
            del holder[key]
        elif outcomes and chance.random() < 0.15:
            chance.choice(outcomes).update(_consequence(donors, chance))
        else:
            donor = deepcopy(chance.choice(donors[entry.kind, name] or [holder[key]]))
            holder[key] = _other_than(holder[key], name, donor, chance)
        try:
            entry.model.model_validate(changed[""])
        except ValidationError:
            continue
        table = changed[""]
    return table


def _consequence(donors, chance):
    """Something more for an outcome to do, wherever it is played."""
    key, kind = chance.choice(list(_LEADS_TO.items()))
    harsh = {"harm": 99, "wound": 99, "tow": True, "effects": chance.sample(_EFFECTS, 2)}
    return dict([chance.choice([*harsh.items(), *[(key, chance.choice(donors[kind]))] * 4])])


def _other_than(value, name, donor, chance):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return chance.choice(_NUMBERS)
    if name in ("effects", "effects[]"):
        return chance.sample(_EFFECTS, 2) if name == "effects" else chance.choice(_EFFECTS)
    if isinstance(value, list):
        return chance.choice([[], [], value[:1], value * 3, value[::-1], donor])
    if isinstance(value, dict):
        return chance.choice([{}, donor | value, donor | value] if type(donor) is dict else [{}])
    return chance.choice(_TEXTS) if " " in value and chance.random() < 0.5 else donor


def _redrawn(entry, table, chance):
    """Often as a puddle, with home and a few of its ports side by side."""
    if chance.random() < 0.3:
        return entry.grid.rows
    ports = table.get("ports", {})
    kept = chance.sample(sorted(ports), min(len(ports), chance.choice([0, 1, 3, 99])))
    table["ports"] = {s: port for s, port in ports.items() if s in kept or port == table["home"]}
    table["shuffled"], table["charted"] = [], []
    symbols = sorted(table["terrain"]) or ["."]
    width = len(table["ports"]) + chance.choice([0, 1, 8])
    water = ["." * width, "".join(chance.choices(symbols, k=width))]
    return ["".join(table["ports"]).ljust(width, "."), *water[: chance.choice([1, 2])]]
