"""What follows from a [remove], so that a modder need not chase it through the whole game."""

from collections.abc import Iterator
from typing import Any

from game.content.entries import RULES, Entry
from game.content.faults import KeyPath
from game.content.layering import Layers
from game.content.schema.fields import Table
from game.content.schema.places import Chart, Waters
from game.content.schema.rules import VoyageRules


def drop_from_lists(layers: Layers) -> Iterator[Entry]:
    """A yard stops selling a removed hull, and a market a removed good. Yields what has changed."""
    for entry in [each for entries in layers.entries.values() for each in entries.values()]:
        doomed = []
        for found in entry.references:
            gone = layers.removed.get((found.kind, found.target))
            if gone is None or found.kind == "port":
                continue
            holder, key = entry.at(found.path[:-1]), found.path[-1]
            named = key if isinstance(key, str) else entry.at(found.path).value
            is_own = entry.at(found.path).source.mod == gone[1].source.mod
            is_field = isinstance(_held_at(entry, found.path[:-1]), Table)
            if str(named).strip().lower() == found.target and not (is_own or is_field):
                doomed.append((holder, holder.key_of(key), gone[1]))
        for holder, held, line in doomed:
            del holder.members[held]
            holder.source, holder.path = line.source, line.path
        if doomed:
            yield entry


def _held_at(entry: Entry, path: KeyPath) -> object:
    held: Any = entry.table or entry.remains
    for key in path:
        held = getattr(held, str(key)) if isinstance(held, Table) else held[key]
    return held


def take_ports_off_charts(layers: Layers) -> None:
    removed = {
        name: gone
        for (kind, name), gone in layers.removed.items()
        if kind == "port" and not layers.is_left_out(kind, name)
    }
    rules = layers.entries[RULES]["voyage"].table
    if not removed or not isinstance(rules, VoyageRules):
        return
    for entry in (*layers.entries["chart"].values(), *layers.entries["island"].values()):
        assert entry.table is None or isinstance(entry.table, Waters)
        if (waters := entry.table) is None:
            continue
        ports = {symbol: port for symbol, port in waters.ports.items() if port not in removed}
        water = dict.fromkeys(waters.ports.keys() - ports.keys(), rules.open_water)
        changes: dict[str, object] = {"ports": ports, "terrain": waters.terrain | water}
        if isinstance(waters, Chart):
            if waters.home in removed:
                mend = f'give it another "home" in [patch.chart.{entry.name}]'
                message = f'"{waters.home}" is the home port of the chart "{entry.name}"; {mend}'
                layers.faults += removed[waters.home][1].refusal(message).faults
                continue
            changes["shuffled"] = [[p for p in run if p not in removed] for run in waters.shuffled]
            changes["charted"] = waters.charted and [p for p in waters.charted if p not in removed]
        entry.table = waters.model_copy(update=changes)
